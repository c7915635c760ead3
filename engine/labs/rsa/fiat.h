#pragma once

#include "engine/power/core/integer.h"

#include <functional>
#include <vector>

namespace expound {

/// In every node of Fiat's tree, root^exponent ≡ value modulo n. A leaf holds e_i, c_i and m_i. Any other
/// node's exponent and root are the products of its children's.
struct BatchNode {
    Integer exponent;
    Integer value;
    Integer root;
};

/// Node 1 is the top, and node i has the children 2i and 2i + 1, so the leaves are the second half.
using BatchTree = std::vector<BatchNode>;

/// Fiat's batch RSA: decrypts each c_i under its own e_i, with one call of `takeRoot` for the product of all
/// e_i. No two exponents may share a factor, nor any ciphertext one with n.
BatchTree fiatBatch(const std::vector<Integer>& exponents, const std::vector<Integer>& ciphertexts,
                    const Integer& n, const std::function<Integer(const Integer&)>& takeRoot);

} // namespace expound
