#pragma once

#include "engine/labs/system/files.h"

#include <string_view>

/// What files.cpp needs of an operating system. A failure is a std::system_error.
namespace expound::native {

/// True for a device or a pipe, and for a name such as /dev/stdout wherever that has been redirected.
bool isStream(const std::filesystem::path& path);

void appendToStream(const std::filesystem::path& path, std::string_view bytes);

/// Of a file that exists.
bool mayWrite(const std::filesystem::path& path);

/// Puts the bytes on the disk, and then under the name `target` in one move. `staging` is a free name beside
/// it, for the meantime. A file that is replaced passes on who may use it, as far as `readers` and the disk
/// allow. With IfExists::Refuse the failure is std::errc::file_exists.
void publish(std::string_view bytes, const std::filesystem::path& staging,
             const std::filesystem::path& target, Readers readers, IfExists ifExists);

/// Removes a staging file unless a living process is publishing it. It never fails.
void removeIfAbandoned(const std::filesystem::path& staging);

} // namespace expound::native
