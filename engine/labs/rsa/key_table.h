#pragma once

#include "engine/labs/report/table.h"
#include "engine/labs/rsa/key.h"

namespace expound {

struct KeyNumber {
    Text name;
    Text formula;
    Integer value;
};

/// n, e, and as far as they are known the primes, φ, λ, d by either, and CRT's numbers.
std::vector<KeyNumber> numbersOf(const RsaKey& key);

/// A number is shortened beyond `room` digits.
Table keyTable(const RsaKey& key, int room);

} // namespace expound
