#pragma once

#include "engine/teaching/lesson/view.h"

namespace expound {

/// True for any private RSA key but the textbook's 61 · 53. On the other pages it is true for a long number
/// written out, which may have come from a key.
bool mayHoldPrivateKey(const View& view);

RsaKey publicKeyOf(const RsaView& view);

/// An RSA view that only encrypts, with the public half of its key. Nothing for the other pages.
/// Throws InputError.
std::optional<View> withPublicKeyOnly(const View& view);

} // namespace expound
