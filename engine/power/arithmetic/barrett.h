#pragma once

#include "engine/power/arithmetic/product_then_reduce.h"

namespace expound {

/// Barrett's reduction: estimates the quotient with a stored reciprocal of n.
/// Works for any n > 0.
class Barrett final : public ProductThenReduce {
public:
    explicit Barrett(const Integer& n);

private:
    void reduce(Limb* out, Limb* product) override;

    /// μ = ⌊(B^2k − 1) / n⌋ for k limbs of radix B. The − 1 makes it fit k + 1
    /// limbs when n is B^(k−1).
    Limbs reciprocal_;
    Limbs estimate_;
    Limbs multiple_;
};

} // namespace expound
