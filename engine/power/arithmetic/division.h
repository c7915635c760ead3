#pragma once

#include "engine/power/arithmetic/product_then_reduce.h"

namespace expound {

/// Divides each product by n and keeps the remainder. Works for any n > 0.
class Division final : public ProductThenReduce {
public:
    explicit Division(const Integer& n) : ProductThenReduce(n), quotient_(size() + 1) {}

private:
    void reduce(Limb* out, Limb* product) override
    {
        mpn_tdiv_qr(quotient_.data(), out, 0, product, 2L * size(), n(), size());
    }

    Limbs quotient_;
};

} // namespace expound
