#pragma once

#include "engine/labs/rsa/exchange.h"
#include "engine/teaching/pages/given_key.h"
#include "engine/teaching/view/view.h"

namespace expound {

enum class MessageKind { Number, Text, File };

struct RsaView {
    enum class Part { Message, PrivateOperation };
    static const PageInfo& page();

    GivenKey key;
    Totient totient = Totient::Phi;
    Task task = Task::Encrypt;
    MessageKind messageKind = MessageKind::Number;
    /// For a file, its bytes and never its path.
    std::string message = "65";
    PaddingScheme scheme;
    bool usesWrongKey = false;

    /// Throws InputError.
    Exchange::Request request() const;

    bool operator==(const RsaView&) const = default;
};

} // namespace expound
