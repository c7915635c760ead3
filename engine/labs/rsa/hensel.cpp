#include "engine/labs/rsa/hensel.h"

#include "engine/power/core/input_error.h"

namespace expound {

Hensel::Step Hensel::lift(const Integer& root, const Integer& c) const
{
    const Integer& pSquared = power_.modulus();
    const Integer s = power_(root);
    if (root == 0) {
        if (c % pSquared != 0) {
            throw InputError(phrase(
                "%1 is a multiple of p but not of p^{2}, so it is no e-th power modulo n = p^{2}q.", c));
        }
        return {s, 0};
    }
    // For f(x) = x^e − c, the new root is x − f(x)/f′(x). Since p divides f(x), the inverse is needed only
    // modulo p.
    const Integer f = (s * root - c) % pSquared;
    const Integer slope = e_ * s % p_;
    return {s, reduced(root - f * inverse(slope, p_), pSquared)};
}

} // namespace expound
