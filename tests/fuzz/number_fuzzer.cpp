#include "engine/power/core/limits.h"
#include "engine/power/core/number_note.h"
#include "engine/power/core/number_parser.h"
#include "tests/fuzz/fuzzer.h"

using namespace expound;
using namespace expound::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const std::string_view typed = textOf(data, size);
    if (const auto number = unlessRefused([typed] { return parseNumber(typed); })) {
        require(bitLength(*number) <= limits::numberBits, "A number is within the limit");
        require(parseNumber(number->str()) == *number, "A number reads back from its digits");
        require(noteOnNumber(typed).plain().find('\n') == std::string::npos, "A note is one line");
    }
    if (const auto decimal = unlessRefused([typed] { return parseDecimalBetween(typed, {}, 0, 100); })) {
        require(*decimal >= 0 && *decimal <= 100, "A decimal is within its range");
    }
    return 0;
}
