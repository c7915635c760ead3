#pragma once

#include "app/cli/arguments.h"
#include "engine/power/core/text.h"

#include <filesystem>

namespace expound::cli {

/// Throws an InputError if writing there would destroy a private key, unless --force was given.
void protectPrivateKey(const std::filesystem::path& out, const Arguments& arguments);

/// A line on standard error, about something that is no failure.
void printNote(const Text& note);

} // namespace expound::cli
