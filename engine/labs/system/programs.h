#pragma once

#include "engine/labs/system/files.h"

#include <optional>
#include <string_view>

namespace expound {

/// The program of that name in the folder of the running one, however that was started.
std::optional<std::filesystem::path> siblingProgram(std::string_view name);

/// Gives it `input`, which it must read before it writes, and returns its output; none if it fails. It shares
/// our standard error. Throws std::system_error if it cannot be started.
std::optional<Bytes> outputOf(const std::filesystem::path& program, std::string_view argument,
                              std::string_view input);

} // namespace expound
