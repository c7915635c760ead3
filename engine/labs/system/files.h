#pragma once

#include <filesystem>
#include <string>

namespace expound {

/// Any bytes, not only text.
using Bytes = std::string;

/// Throws an InputError if it cannot be read, or is past the limit.
Bytes readFile(const std::filesystem::path& path);

enum class Readers { Anyone, OwnerOnly };
enum class IfExists { Replace, Refuse };

/// Writes all of it or nothing. Throws InputError.
void writeFile(const std::filesystem::path& path, const Bytes& bytes, Readers readers = Readers::Anyone,
               IfExists ifExists = IfExists::Replace);

/// "48 69 00", with the middle left out beyond `room` bytes.
std::string hexOf(std::string_view bytes, std::size_t room);

} // namespace expound
