#include "engine/labs/leakage/recovered_key.h"

#include <algorithm>
#include <numeric>

namespace expound {

int RecoveredKey::correctBits() const
{
    return std::transform_reduce(secret.begin(), secret.end(), recovered.begin(), 0, std::plus(),
                                 std::equal_to());
}

double RecoveredKey::correctShare() const
{
    return correctBits() / static_cast<double>(secret.size());
}

int RecoveredKey::rightPrefix() const
{
    return static_cast<int>(std::ranges::mismatch(secret, recovered).in1 - secret.begin());
}

Text RecoveredKey::score() const
{
    return phrase("%1 of %2 bits", correctBits(), secret.size());
}

Record RecoveredKey::record() const
{
    return {{"secret", secret},
            {"recovered", recovered},
            {"bits", static_cast<int>(secret.size())},
            {"correct_bits", correctBits()},
            {"right_prefix", rightPrefix()},
            {"decrypts", decrypts}};
}

} // namespace expound
