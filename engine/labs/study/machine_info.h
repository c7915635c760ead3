#pragma once

#include "engine/power/core/text.h"

namespace expound {

/// What a time depends on, besides the work.
struct MachineInfo {
    std::string cpu;
    /// The kernels of the back end `tuned` that can run here.
    std::vector<std::string> kernels;
    std::string gmp;
    std::string openssl;
    std::string boost;
    std::string compiler;
    std::string build;
};

const MachineInfo& thisMachine();

} // namespace expound
