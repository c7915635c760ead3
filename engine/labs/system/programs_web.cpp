#include "engine/labs/system/programs.h"

namespace expound {

// WebAssembly cannot start programs.

std::optional<std::filesystem::path> siblingProgram(std::string_view)
{
    return {};
}

std::optional<Bytes> outputOf(const std::filesystem::path&, std::string_view, std::string_view)
{
    return {};
}

} // namespace expound
