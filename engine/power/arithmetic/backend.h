#pragma once

#include "engine/power/arithmetic/arithmetic.h"
#include "engine/power/core/text.h"

#include <memory>
#include <string_view>
#include <vector>

namespace expound {

enum class Reduction { Direct, Montgomery };

/// A way to reduce products, under the name that users choose it by.
struct Backend {
    std::string_view id;
    Text name;
    Reduction reduction;
    /// Checks nothing; see arithmeticModulo().
    std::unique_ptr<Arithmetic> (*make)(const Integer& n);
};

/// From the plainest to the fastest.
const std::vector<Backend>& backends();

/// Also finds a single kernel of `tuned`, if this processor can run it. Throws
/// InputError.
const Backend& findBackend(std::string_view id);

/// On the fastest back end for n if `backend` is null. Throws InputError if n
/// cannot be used.
std::unique_ptr<Arithmetic> arithmeticModulo(const Integer& n, const Backend* backend = nullptr);

} // namespace expound
