#include "app/cli/commands.h"
#include "engine/core/number_parser.h"
#include "engine/methods/catalogue.h"

namespace expound::cli {

MethodSpec PowerArguments::parsedMethod() const
{
    return method ? parseMethodSpec(*method) : defaultMethod();
}

Integer parseOperand(std::string_view typed, Culprit role)
{
    try {
        return parseNumber(typed);
    } catch (const InputError& error) {
        const Text name = role == Culprit::Base       ? phrase("base")
                          : role == Culprit::Exponent ? phrase("exponent")
                                                      : phrase("modulus");
        throw InputError(formula("%1: %2", name, error.message()), role);
    }
}

} // namespace expound::cli
