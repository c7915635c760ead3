#include "engine/power/chains/addition_chain.h"
#include "engine/power/methods/catalogue.h"
#include "tests/fuzz/fuzzer.h"

using namespace expound;
using namespace expound::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const std::string_view typed = textOf(data, size);
    if (const auto spec = unlessRefused([typed] { return parseMethodSpec(typed); })) {
        const std::string text = spec->text();
        require(parseMethodSpec(text).text() == text, "A spec reads back from its text");
    }
    if (const auto chain = unlessRefused([typed] { return parseChain(typed); })) {
        require(parseChain(writeChain(*chain)) == *chain, "A chain reads back from its text");
    }
    return 0;
}
