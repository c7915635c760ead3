#include "engine/labs/rsa/garner.h"

namespace expound {

Garner::Garner(const std::vector<Integer>& moduli)
{
    Integer product = moduli.front();
    for (std::size_t i = 1; i < moduli.size(); ++i) {
        further_.push_back({moduli[i], product, inverse(product, moduli[i])});
        product *= moduli[i];
    }
}

std::vector<Garner::Step> Garner::join(const std::vector<Integer>& residues) const
{
    std::vector<Step> steps;
    Integer m = residues.front();
    for (std::size_t i = 1; i < residues.size(); ++i) {
        // m is right modulo the earlier moduli, and adding a multiple of their product keeps it so.
        // h is the multiple that makes it right modulo n too.
        const auto& [n, earlierProduct, coefficient] = further_[i - 1];
        const Integer h = reduced((residues[i] - m) % n * coefficient, n);
        m += h * earlierProduct;
        steps.push_back({h, m});
    }
    return steps;
}

int Garner::coefficientBits() const
{
    int bits = 0;
    for (const Modulus& modulus : further_) {
        bits += bitLength(modulus.coefficient);
    }
    return bits;
}

} // namespace expound
