#pragma once

#include "engine/labs/system/terminal.h"
#include "engine/power/core/progress.h"

#include <chrono>
#include <iostream>

namespace expound::cli {

/// Shows a percentage on standard error once work has gone on for a while, if that is a terminal.
class TerminalProgress {
public:
    TerminalProgress() = default;
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;
    ~TerminalProgress() { std::cerr << (shown_ >= 0 ? "\r    \r" : ""); }

    Progress progress()
    {
        return isTerminal(StandardStream::Errors)
                   ? Progress{.listener = [this](double share) { show(share); }}
                   : Progress();
    }

private:
    void show(double share)
    {
        const auto percent = static_cast<int>(100 * share);
        if (percent != shown_ && std::chrono::steady_clock::now() - start_ > std::chrono::milliseconds(300)) {
            shown_ = percent;
            std::cerr << '\r' << percent << '%';
        }
    }

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    int shown_ = -1;
};

} // namespace expound::cli
