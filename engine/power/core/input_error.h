#pragma once

#include "engine/power/core/text.h"

#include <stdexcept>

namespace expound {

/// The input to change, so that a form can show the message beside it.
enum class Culprit { Unknown, Base, Exponent, Modulus, Method, Backend };

/// Input that cannot be used. The message is one line that names the cause and the fix.
class InputError : public std::runtime_error {
public:
    explicit InputError(Text message, Culprit culprit = Culprit::Unknown)
        : std::runtime_error(message.plain()), message_(std::move(message)), culprit_(culprit)
    {
    }

    const Text& message() const { return message_; }
    Culprit culprit() const { return culprit_; }

private:
    Text message_;
    Culprit culprit_;
};

} // namespace expound
