#pragma once

#include "engine/labs/rsa/fiat.h"
#include "engine/labs/rsa/private_root.h"
#include "engine/labs/rsa/working.h"

namespace expound {

/// What the variant's diagram shows, in a sentence or two.
Text ideaOf(Variant variant);

// These compute nothing: they lay out the numbers that a decryption has left.

Working diagramOf(const PrivateRoot& root, const Integer& c, const PrivateRoot::Steps& steps);

/// `steps` are those of the root at the top of the tree, which has four leaves.
Working diagramOf(const PrivateRoot& root, const BatchTree& tree, const PrivateRoot::Steps& steps);

} // namespace expound
