#include "engine/power/arithmetic/barrett.h"

namespace expound {

Barrett::Barrett(const Integer& n)
    : ProductThenReduce(n),
      reciprocal_(toLimbs((powerOfTwo(2 * size() * limbBits) - 1) / n, size() + 1)),
      estimate_(2 * size() + 2),
      multiple_(2 * size() + 1)
{
}

void Barrett::reduce(Limb* out, Limb* product)
{
    const int k = size();
    // q = ⌊⌊product / B^(k−1)⌋ · μ / B^(k+1)⌋ is at most 3 too small.
    mpn_mul_n(estimate_.data(), product + k - 1, reciprocal_.data(), k + 1);
    mpn_mul(multiple_.data(), estimate_.data() + k + 1, k + 1, n(), k);
    mpn_sub_n(product, product, multiple_.data(), k + 1);
    while (product[k] != 0 || mpn_cmp(product, n(), k) >= 0) {
        product[k] -= mpn_sub_n(product, product, n(), k);
    }
    mpn_copyi(out, product, k);
}

} // namespace expound
