#pragma once

#include "engine/arithmetic/arithmetic.h"
#include "engine/core/text.h"

#include <memory>

namespace expound {

/// A way to reduce products, under the name that users choose it by.
struct Backend {
    std::string_view id;
    Text name;
    std::unique_ptr<Arithmetic> (*make)(const Integer& n);
};

/// From the plainest to the fastest.
const std::vector<Backend>& backends();

/// Throws InputError.
const Backend& findBackend(std::string_view id);

/// On the fastest back end for n if `backend` is null. Throws InputError if n cannot be used.
std::unique_ptr<Arithmetic> arithmeticModulo(const Integer& n, const Backend* backend = nullptr);

} // namespace expound
