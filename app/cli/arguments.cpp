#include "app/cli/arguments.h"

#include "app/cli/output_file.h"
#include "engine/power/core/number_note.h"
#include "engine/power/core/number_parser.h"

namespace expound::cli {

namespace {

Text aboutOperand(Culprit role, const Text& message)
{
    const Text name = role == Culprit::Base       ? phrase("base")
                      : role == Culprit::Exponent ? phrase("exponent")
                                                  : phrase("modulus");
    return formula("%1: %2", name, message);
}

} // namespace

std::optional<std::string> Arguments::value(const std::string& option) const
{
    const std::vector<std::string>& values = all(option);
    if (values.size() > 1) {
        throw InputError(phrase("%1 is given twice; keep one.", option));
    }
    return values.empty() ? std::nullopt : std::optional(values.front());
}

std::optional<int> Arguments::number(const std::string& option, int least, int most) const
{
    const std::optional<std::string> typed = value(option);
    return typed ? std::optional(parseNumberBetween(*typed, option, least, most)) : std::nullopt;
}

std::optional<Seed> Arguments::seed() const
{
    const std::optional<std::string> typed = value("--seed");
    return typed ? std::optional(parseSeed(*typed)) : std::nullopt;
}

const std::string& Arguments::onlyOperand(const Text& otherwise) const
{
    if (operands.size() != 1) {
        throw InputError(otherwise);
    }
    return operands.front();
}

Integer parseOperand(std::string_view typed, Culprit role)
{
    if (const Text note = noteOnNumber(typed); !note.empty()) {
        printNote(aboutOperand(role, note));
    }
    return parseOperandWithoutNote(typed, role);
}

Integer parseOperandWithoutNote(std::string_view typed, Culprit role)
{
    try {
        return parseNumber(typed);
    } catch (const InputError& error) {
        throw InputError(aboutOperand(role, error.message()), role);
    }
}

} // namespace expound::cli
