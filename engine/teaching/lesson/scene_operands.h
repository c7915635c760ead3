#pragma once

#include "engine/teaching/view/view.h"

#include <optional>
#include <string>

namespace expound {

// In a fact, G, E, N, METHOD and BITS stand for the scene's own inputs, so that the fact follows them.

/// The input that the word names, or else the word itself. Throws InputError if the scene has no such input.
std::string operandMeant(const std::string& word, const View& view);

/// What an inserted fact gives for an operand: its name where the scene has it, or else an example to edit.
std::optional<std::string> operandOnOffer(std::string_view name, const View& view);

} // namespace expound
