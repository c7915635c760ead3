#pragma once

#include "engine/power/core/input_error.h"
#include "engine/power/core/limits.h"

#include <filesystem>
#include <string>

namespace expound {

/// Any bytes, not only text.
using Bytes = std::string;

/// Throws an InputError if it cannot be read, or is past the limit.
Bytes readFile(const std::filesystem::path& path, std::size_t mostBytes = limits::fileBytes);

/// Anyone: as for the file that is replaced, or else as for any new file.
enum class Readers { Anyone, OwnerOnly };
enum class IfExists { Replace, Refuse };

/// What IfExists::Refuse throws, so that each program can name its own way to insist.
struct FileExists : InputError {
    using InputError::InputError;
};

/// Writes all of it or nothing. A link stays a link, a read-only file is refused, and a device, a pipe or
/// /dev/stdout is appended to. Throws InputError.
void writeFile(const std::filesystem::path& path, const Bytes& bytes, Readers readers = Readers::Anyone,
               IfExists ifExists = IfExists::Replace);

/// Whether writeFile() would add to what is there, and so destroy nothing.
bool isAppendedTo(const std::filesystem::path& path);

/// As a message quotes it.
Text quotedPath(const std::filesystem::path& path);

/// "48 69 00", with the middle left out beyond `room` bytes.
std::string hexOf(std::string_view bytes, std::size_t room);

} // namespace expound
