#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <algorithm>
#include <string_view>
#include <system_error>
#include <utility>

namespace expound::native {

/// Throws the last error if a system call has failed, in the words of POSIX where it has some.
inline void requireCall(bool succeeded)
{
    if (!succeeded) {
        const std::error_condition cause =
            std::system_category().default_error_condition(static_cast<int>(GetLastError()));
        throw std::system_error(cause.value(), cause.category());
    }
}

/// Owns a file, a pipe or a process.
class Handle {
public:
    /// Throws if the call that gave it has failed.
    explicit Handle(HANDLE handle) : handle_(handle)
    {
        requireCall(handle != INVALID_HANDLE_VALUE && handle != nullptr);
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { close(); }

    HANDLE get() const { return handle_; }

    void close()
    {
        if (handle_ != nullptr) {
            CloseHandle(std::exchange(handle_, nullptr));
        }
    }

    bool writeAll(std::string_view bytes) const
    {
        constexpr std::size_t mostAtOnce = 1 << 20;
        for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
            if (WriteFile(handle_, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), mostAtOnce)),
                          &written, nullptr) == 0) {
                return false;
            }
        }
        return true;
    }

private:
    HANDLE handle_;
};

} // namespace expound::native
