#pragma once

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "engine/labs/rsa/key_solver.h"

#include <optional>

namespace expound::cli {

// The key of an rsa command: from --key, or from any of --p, --q, --n, --e, --d and --phi.

bool hasTypedKey(const Arguments& arguments);
Variant askedVariant(const Arguments& arguments, Variant otherwise);
/// Only a typed key has lines. Throws InputError.
SolvedKey askedKey(const Arguments& arguments, KeyUse use);

/// `isPredictable` is for a key that was just made.
void printKey(const SolvedKey& solved, const Format& format, std::optional<bool> isPredictable = {});

} // namespace expound::cli
