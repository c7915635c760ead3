#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace expound {

struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// How long work tells how far it is, and learns that it should stop.
struct Progress {
    std::stop_token stop;
    std::function<void(double shareDone)> listener;

    void throwIfCancelled() const
    {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }

    /// Throws Cancelled if a stop was asked for.
    void report(double shareDone) const
    {
        throwIfCancelled();
        if (listener) {
            listener(shareDone);
        }
    }

    /// For a part of the work that takes it from one share to another. It must not outlive this.
    Progress part(double from, double to) const
    {
        return {stop, [this, from, to](double share) { report(from + share * (to - from)); }};
    }
};

} // namespace expound
