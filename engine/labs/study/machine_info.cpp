#include "engine/labs/study/machine_info.h"

#include "engine/power/arithmetic/kernels.h"

#include <boost/algorithm/string/trim.hpp>
#include <boost/version.hpp>
#include <fmt/format.h>
#include <openssl/crypto.h>
#include <sys/utsname.h>

#include <fstream>

namespace expound {

namespace {

std::string processorName()
{
    std::ifstream description("/proc/cpuinfo");
    for (std::string line; std::getline(description, line);) {
        if (line.starts_with("model name")) {
            return boost::trim_copy(line.substr(line.find(':') + 1));
        }
    }
    utsname system{};
    uname(&system);
    return system.machine;
}

} // namespace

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
