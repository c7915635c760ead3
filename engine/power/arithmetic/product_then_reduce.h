#pragma once

#include "engine/power/arithmetic/arithmetic.h"

namespace expound {

/// Lets GMP form the double-length product, which a subclass then reduces.
class ProductThenReduce : public Arithmetic {
public:
    void enter(Limb* residue, const Integer& value) override { toLimbs({residue, n_.size()}, value); }
    Integer leave(const Limb* residue) override { return fromLimbs({residue, n_.size()}); }

    void square(Limb* out, const Limb* a) final
    {
        mpn_sqr(product_.data(), a, size());
        reduce(out, product_.data());
    }

    void multiply(Limb* out, const Limb* a, const Limb* b) final
    {
        mpn_mul_n(product_.data(), a, b, size());
        reduce(out, product_.data());
    }

protected:
    explicit ProductThenReduce(const Integer& n)
        : Arithmetic(n, limbCount(n)), n_(toLimbs(n, size())), product_(2 * n_.size())
    {
    }

    const Limb* n() const { return n_.data(); }

    /// May overwrite the product, which has 2·size() limbs.
    virtual void reduce(Limb* out, Limb* product) = 0;

private:
    Limbs n_;
    Limbs product_;
};

} // namespace expound
