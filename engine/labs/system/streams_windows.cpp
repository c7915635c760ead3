#include "engine/labs/system/handle_windows.h"
#include "engine/labs/system/native_files.h"

namespace expound::native {

/// In full, the name of a device such as NUL, or of a pipe, starts so.
bool isStream(const std::filesystem::path& path)
{
    std::error_code malformed;
    return std::filesystem::absolute(path, malformed).native().starts_with(LR"(\\.\)");
}

void appendToStream(const std::filesystem::path& path, std::string_view bytes)
{
    const Handle stream(CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                    OPEN_EXISTING, 0, nullptr));
    requireCall(stream.writeAll(bytes));
}

} // namespace expound::native
