#include "engine/labs/rsa/fiat.h"

#include "engine/power/methods/catalogue.h"
#include "engine/power/problem/problem.h"

#include <utility>

namespace expound {

namespace {

/// 1/a and 1/b, for the price of one inversion.
std::pair<Integer, Integer> invertBoth(const Integer& a, const Integer& b, const Integer& n)
{
    const Integer overProduct = inverse(a * b % n, n);
    return {b * overProduct % n, a * overProduct % n};
}

} // namespace

BatchTree fiatBatch(const std::vector<Integer>& exponents, const std::vector<Integer>& ciphertexts,
                    const Integer& n, const std::function<Integer(const Integer&)>& takeRoot)
{
    PowerCalculator calculator(baselineMethod());
    const auto power = [&](const Integer& base, const Integer& e) { return calculator.power(base, e, n); };

    const std::size_t leaves = exponents.size();
    BatchTree tree(2 * leaves);
    for (std::size_t i = 0; i < leaves; ++i) {
        tree[leaves + i] = {exponents[i], ciphertexts[i]};
    }

    // Upwards: E = E_L · E_R, and v = v_L^E_R · v_R^E_L.
    for (std::size_t i = leaves - 1; i >= 1; --i) {
        const BatchNode& left = tree[2 * i];
        const BatchNode& right = tree[2 * i + 1];
        tree[i].exponent = left.exponent * right.exponent;
        tree[i].value = power(left.value, right.exponent) * power(right.value, left.exponent) % n;
    }

    // The one long exponentiation gives the product of all messages.
    tree[1].root = takeRoot(tree[1].value);

    // Downwards, r is parted into r_L · r_R. Take X ≡ 0 modulo E_L and X ≡ 1 modulo E_R.
    // Then r^X = r_R · known, where known = v_L^(X/E_L) · v_R^((X − 1)/E_R).
    for (std::size_t i = 1; i < leaves; ++i) {
        BatchNode& left = tree[2 * i];
        BatchNode& right = tree[2 * i + 1];
        const Integer& r = tree[i].root;
        const Integer x = left.exponent * inverse(left.exponent, right.exponent);
        const Integer known =
            power(left.value, x / left.exponent) * power(right.value, (x - 1) / right.exponent) % n;
        const Integer rToX = power(r, x);
        const auto [overKnown, overRToX] = invertBoth(known, rToX, n);
        right.root = rToX * overKnown % n;
        left.root = r * known % n * overRToX % n;
    }
    return tree;
}

} // namespace expound
