#pragma once

#include "engine/power/methods/method.h"

#include <vector>

// What a reader needs beside a method's pseudocode.
namespace expound {

/// "Binary, left to right (square-and-multiply)": with the other name, if textbooks have one.
Text fullNameOf(const Method& method);

/// What is reduced, and what is counted.
Text countingRule();

/// The notes under a plan's pseudocode: its parameters' values, its symbols, and what is counted.
std::vector<Text> legendOf(const MethodSpec& tuned, const Plan& plan);

} // namespace expound
