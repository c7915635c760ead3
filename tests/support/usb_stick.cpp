// Preloaded into a program, this makes every disk as poor as a USB stick: no hard links, modes or owners.
// With SIGNAL_AT_SYNC="2 9", the second fsync() raises signal 9, which is in the middle of a save.

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace {

int refuse()
{
    errno = EPERM;
    return -1;
}

} // namespace

extern "C" {

int link(const char*, const char*) noexcept
{
    return refuse();
}

int linkat(int, const char*, int, const char*, int) noexcept
{
    return refuse();
}

int fchmod(int, mode_t) noexcept
{
    return refuse();
}

int fchown(int, uid_t, gid_t) noexcept
{
    return refuse();
}

int fsync(int)
{
    static int calls = 0;
    const char* order = std::getenv("SIGNAL_AT_SYNC");
    char* signalNumber = nullptr;
    if (order != nullptr && ++calls == std::strtol(order, &signalNumber, 10)) {
        return std::raise(static_cast<int>(std::strtol(signalNumber, nullptr, 10)));
    }
    return 0;
}
}
