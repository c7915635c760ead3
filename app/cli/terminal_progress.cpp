#include "app/cli/terminal_progress.h"

#include "engine/labs/system/terminal.h"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <iostream>
#include <utility>

namespace expound::cli {

namespace {

constexpr std::chrono::milliseconds tickLength(300);

std::string minutesAndSeconds(double seconds)
{
    const auto whole = static_cast<long long>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string progressLine(double share, double seconds)
{
    constexpr double secondsToJudge = 2;
    std::string line = "Working for " + minutesAndSeconds(seconds);
    if (share > 0) {
        line += fmt::format(", {}% done", static_cast<int>(100 * share));
    }
    if (share > 1e-4 && seconds >= secondsToJudge) {
        line += fmt::format(", about {} left", minutesAndSeconds(1 + seconds * (1 - share) / share));
    }
    return line;
}

/// Changing a stream's buffer would make it forget that a write has failed.
std::streambuf* redirectOutput(std::streambuf* buffer)
{
    const std::ios::iostate state = std::cout.rdstate();
    std::streambuf* former = std::cout.rdbuf(buffer);
    std::cout.setstate(state);
    return former;
}

} // namespace

TerminalProgress::~TerminalProgress()
{
    if (ticker_.joinable()) {
        ticker_.request_stop();
        ticker_.join();
        show({});
        redirectOutput(output_);
    }
}

Progress TerminalProgress::progress()
{
    if (!isTerminal(StandardStream::Errors)) {
        return {};
    }
    return {.listener = [this](double share) {
        share_ = std::min(share, 1.0);
        std::call_once(once_, &TerminalProgress::start, this);
    }};
}

Progress TerminalProgress::started()
{
    Progress running = progress();
    running.report(0);
    return running;
}

void TerminalProgress::start()
{
    start_ = Clock::now();
    outputIsTerminal_ = isTerminal(StandardStream::Output);
    output_ = redirectOutput(this);
    ticker_ = std::jthread([this](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any alarm;
        while (!alarm.wait_for(lock, stop, tickLength, [&stop] { return stop.stop_requested(); })) {
            tick();
        }
    });
}

/// A write that is held up, as by a pager, keeps the lock, and so the line keeps out of the pager's way.
void TerminalProgress::tick()
{
    const std::unique_lock lock(terminal_, std::try_to_lock);
    if (!lock || std::exchange(isOutputFlowing_, false) || isOutputInMidLine_) {
        return;
    }
    if (outputIsTerminal_) {
        output_->pubsync();
    }
    show(progressLine(share_, std::chrono::duration<double>(Clock::now() - start_).count()));
}

/// The cursor stays at the line's start, so that whatever another program prints covers it.
void TerminalProgress::show(const std::string& line)
{
    if (const std::size_t width = std::max(std::exchange(shownLength_, line.size()), line.size());
        width > 0) {
        std::fputs(fmt::format("\r{:{}}\r", line, width).c_str(), stderr);
    }
}

std::streamsize TerminalProgress::xsputn(const char* bytes, std::streamsize count)
{
    const std::scoped_lock lock(terminal_);
    if (outputIsTerminal_ && count > 0) {
        show({});
        isOutputFlowing_ = true;
        isOutputInMidLine_ = bytes[count - 1] != '\n';
    }
    return output_->sputn(bytes, count);
}

TerminalProgress::int_type TerminalProgress::overflow(int_type c)
{
    const char byte = traits_type::to_char_type(c);
    return c == traits_type::eof() || xsputn(&byte, 1) == 1 ? traits_type::not_eof(c) : traits_type::eof();
}

int TerminalProgress::sync()
{
    const std::scoped_lock lock(terminal_);
    return output_->pubsync();
}

} // namespace expound::cli
