#include "engine/labs/study/machine_info.h"

#include "engine/labs/system/host.h"
#include "engine/power/arithmetic/kernels.h"

#include <boost/version.hpp>
#include <fmt/format.h>
#include <openssl/crypto.h>

namespace expound {

const MachineInfo& thisMachine()
{
    static const MachineInfo machine = [] {
        MachineInfo info{
            .cpu = processorName(),
            .gmp = gmp_version,
            .openssl = OpenSSL_version(OPENSSL_VERSION_STRING),
            .boost = fmt::format("{}.{}", BOOST_VERSION / 100'000, BOOST_VERSION / 100 % 1000),
            .compiler = EXPOUND_COMPILER,
            .build = EXPOUND_BUILD_TYPE,
        };
        for (const Kernel& kernel : kernels()) {
            info.kernels.emplace_back(kernel.backend.id);
        }
        return info;
    }();
    return machine;
}

} // namespace expound
