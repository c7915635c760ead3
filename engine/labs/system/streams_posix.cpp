#include "engine/labs/system/descriptor_posix.h"
#include "engine/labs/system/native_files.h"

#include <fcntl.h>

#include <charconv>
#include <optional>

namespace expound::native {

namespace {

/// The N of /dev/fd/N.
std::optional<int> descriptorNamed(const std::filesystem::path& path)
{
    std::error_code missing;
    const std::string name = path.filename().string();
    int number = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
    const bool isNumber = error == std::errc() && end == name.data() + name.size();
    return isNumber && std::filesystem::equivalent(path.parent_path(), "/dev/fd", missing)
               ? std::optional(number)
               : std::nullopt;
}

} // namespace

bool isStream(const std::filesystem::path& path)
{
    std::error_code missing;
    return descriptorNamed(path) || std::filesystem::is_other(std::filesystem::symlink_status(path, missing));
}

void appendToStream(const std::filesystem::path& path, std::string_view bytes)
{
    // Opening /dev/fd/N anew would forget how far the shell's file has been written.
    const std::optional<int> inherited = descriptorNamed(path);
    const Descriptor stream(inherited ? dup(*inherited) : open(path.c_str(), O_WRONLY | O_CLOEXEC));
    requireCall(stream.isOpen());
    stream.writeAll(bytes);
}

} // namespace expound::native
