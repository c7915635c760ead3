#include "engine/labs/system/files.h"

#include "engine/power/core/input_error.h"
#include "engine/power/core/limits.h"
#include "engine/power/core/random.h"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <span>

namespace expound {

namespace {

Text nameOf(const std::filesystem::path& path)
{
    return inQuotes(path.string(), 30);
}

bool writeAll(int file, const Bytes& bytes)
{
    for (std::string_view rest = bytes; !rest.empty();) {
        const ssize_t written = write(file, rest.data(), rest.size());
        if (written < 0) {
            return false;
        }
        rest.remove_prefix(written);
    }
    return true;
}

} // namespace

Bytes readFile(const std::filesystem::path& path)
{
    std::ifstream file(path, std::ios::binary);
    Bytes bytes(limits::fileBytes + 1, '\0');
    file.read(bytes.data(), std::ssize(bytes));
    if (!file && !file.eof()) {
        throw InputError(phrase("%1 cannot be read: %2.", nameOf(path), std::string(std::strerror(errno))));
    }
    if (file.gcount() > limits::fileBytes) {
        throw InputError(
            phrase("%1 is larger than the limit of %2 MiB.", nameOf(path), limits::fileBytes >> 20));
    }
    return bytes.substr(0, file.gcount());
}

void writeFile(const std::filesystem::path& path, const Bytes& bytes, Readers readers, IfExists ifExists)
{
    // A device or a pipe cannot be replaced, and a link stays a link.
    std::error_code ignored;
    const bool isStream = std::filesystem::is_other(path, ignored);
    const std::filesystem::path target = std::filesystem::is_symlink(path, ignored) && !isStream
                                             ? std::filesystem::weakly_canonical(path, ignored)
                                             : path;
    const std::filesystem::path draft =
        isStream ? target : target.parent_path() / fmt::format(".expound-{:x}", freshSeed());

    const int file = open(draft.c_str(), O_WRONLY | (isStream ? 0 : O_CREAT | O_EXCL),
                          readers == Readers::OwnerOnly ? 0600 : 0666);
    const auto publish = [&] {
        return fsync(file) == 0 &&
               (ifExists == IfExists::Refuse ? link : rename)(draft.c_str(), target.c_str()) == 0;
    };
    const bool isWritten = file >= 0 && writeAll(file, bytes) && (isStream || publish());
    const int error = errno;
    if (file >= 0) {
        close(file);
    }
    if (!isStream) {
        unlink(draft.c_str());
    }
    if (!isWritten) {
        throw InputError(
            error == EEXIST
                ? phrase("%1 exists; choose another name, or give --force to replace it.", nameOf(path))
                : phrase("%1 cannot be written: %2.", nameOf(path), std::string(std::strerror(error))));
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
