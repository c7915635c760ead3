#pragma once

#include "app/cli/output.h"
#include "engine/arithmetic/backend.h"
#include "engine/methods/method.h"

// Each command prints its result, or throws InputError.
namespace expound::cli {

/// The arguments of pow and trace, as they were typed.
struct PowerArguments {
    std::vector<std::string> numbers;
    std::optional<std::string> method;
    std::optional<std::string> backend;

    MethodSpec parsedMethod() const;
    const Backend* parsedBackend() const { return backend ? &findBackend(*backend) : nullptr; }
};

/// G, E or N. A message says which of them is wrong.
Integer parseOperand(std::string_view typed, Culprit role);

void runMethods(const Format& format);
void runPow(const PowerArguments& arguments, const Format& format);
void runTrace(const PowerArguments& arguments, const Format& format);

} // namespace expound::cli
