#pragma once

#include "engine/power/core/progress.h"

#include <atomic>
#include <chrono>
#include <mutex>
#include <streambuf>
#include <thread>

namespace expound::cli {

/// If standard error is a terminal, keeps a line there that says how far the work is, from a moment after its
/// first report. The clock runs on between reports. Standard output may be written meanwhile.
class TerminalProgress : private std::streambuf {
public:
    TerminalProgress() = default;
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;
    ~TerminalProgress() override;

    Progress progress();
    /// With a first report made, for work that may make none for long.
    Progress started();

    /// The line stands still while this is held, as it should while we wait for input.
    std::unique_lock<std::recursive_mutex> pause() { return std::unique_lock(terminal_); }

private:
    using Clock = std::chrono::steady_clock;

    void start();
    void tick();
    void show(const std::string& line);

    // Standard output passes through these.
    std::streamsize xsputn(const char* bytes, std::streamsize count) override;
    int_type overflow(int_type c) override;
    int sync() override;

    std::atomic<double> share_ = 0;
    std::once_flag once_;
    Clock::time_point start_;
    std::streambuf* output_ = nullptr;
    bool outputIsTerminal_ = false;

    std::recursive_mutex terminal_;
    std::size_t shownLength_ = 0;
    bool isOutputFlowing_ = false;
    bool isOutputInMidLine_ = false;

    std::jthread ticker_;
};

} // namespace expound::cli
