#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <system_error>

namespace expound::native {

/// Throws errno if a system call has failed.
inline void requireCall(bool succeeded)
{
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// Owns what open() returned.
class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor()
    {
        if (isOpen()) {
            close(number_);
        }
    }

    bool isOpen() const { return number_ >= 0; }
    int number() const { return number_; }

    void writeAll(std::string_view bytes) const
    {
        while (!bytes.empty()) {
            const ssize_t written = write(number_, bytes.data(), bytes.size());
            requireCall(written >= 0);
            bytes.remove_prefix(written);
        }
    }

private:
    int number_;
};

} // namespace expound::native
