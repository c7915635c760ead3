#include "engine/labs/system/files.h"

#include "engine/labs/system/native_files.h"
#include "engine/power/core/random.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <span>

namespace expound {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view stagingPrefix = ".expound-";

std::string utf8Of(const fs::path& path)
{
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

/// The end of a chain of links, which need not exist yet.
fs::path behindLinks(fs::path path)
{
    constexpr int mostLinks = 40;
    for (int links = 0; !native::isStream(path) && fs::is_symlink(path); ++links) {
        if (links == mostLinks) {
            throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

/// The system lets an administrator write any file, so the file's own mark is asked too.
bool isReadOnly(const fs::path& file)
{
    constexpr fs::perms writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (fs::status(file).permissions() & writing) == fs::perms::none || !native::mayWrite(file);
}

bool isStagingName(std::string_view name)
{
    constexpr std::size_t leastDigits = 6;
    return name.starts_with(stagingPrefix) && name.size() >= stagingPrefix.size() + leastDigits &&
           name.find_first_not_of("0123456789abcdef", stagingPrefix.size()) == std::string_view::npos;
}

/// On some disks a killed save cannot help leaving its staging file, so the next one clears up.
void removeLitter(const fs::path& folder)
{
    std::error_code unlisted;
    for (fs::directory_iterator entry(folder, unlisted), end; entry != end; entry.increment(unlisted)) {
        if (isStagingName(utf8Of(entry->path().filename()))) {
            native::removeIfAbandoned(entry->path());
        }
    }
}

} // namespace

Text quotedPath(const fs::path& path)
{
    return inQuotes(utf8Of(path), 30);
}

Bytes readFile(const fs::path& path, std::size_t mostBytes)
{
    std::ifstream file(path, std::ios::binary);
    Bytes bytes;
    for (Bytes piece(1 << 16, '\0'); file && bytes.size() <= mostBytes;) {
        file.read(piece.data(), std::ssize(piece));
        bytes.append(piece, 0, file.gcount());
    }
    const int cause = errno;
    // To libc++ a folder is an empty file.
    std::error_code unseen;
    if (const bool isFolder = fs::is_directory(path, unseen); isFolder || (!file && !file.eof())) {
        throw InputError(phrase("%1 cannot be read: %2.", quotedPath(path),
                                std::string(std::strerror(isFolder ? EISDIR : cause))));
    }
    if (bytes.size() > mostBytes) {
        throw InputError(phrase("%1 is larger than the limit of %2 MiB.", quotedPath(path), mostBytes >> 20));
    }
    return bytes;
}

bool isAppendedTo(const fs::path& path)
{
    try {
        return native::isStream(behindLinks(path));
    } catch (const std::system_error&) {
        return false;
    }
}

void writeFile(const fs::path& path, const Bytes& bytes, Readers readers, IfExists ifExists)
{
    try {
        const fs::path target = behindLinks(fs::absolute(path));
        if (native::isStream(target)) {
            return native::appendToStream(target, bytes);
        }
        if (fs::is_directory(target)) {
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        }
        if (ifExists == IfExists::Replace && fs::exists(target) && isReadOnly(target)) {
            throw InputError(phrase("%1 is read-only; choose another name.", quotedPath(path)));
        }
        const fs::path folder = target.parent_path();
        removeLitter(folder);
        native::publish(bytes, folder / fmt::format("{}{:08x}", stagingPrefix, freshSeed()), target, readers,
                        ifExists);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_exists) {
            throw FileExists(phrase("%1 exists; choose another name.", quotedPath(path)));
        }
        throw InputError(phrase("%1 cannot be written: %2.", quotedPath(path), error.code().message()));
    }
}

std::string hexOf(std::string_view bytes, std::size_t room)
{
    if (bytes.size() > room) {
        return hexOf(bytes.substr(0, room / 2), room) + " … " +
               hexOf(bytes.substr(bytes.size() - room / 2), room);
    }
    return fmt::format(
        "{:02x}",
        fmt::join(std::span(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()), " "));
}

} // namespace expound
