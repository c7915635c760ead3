#include "engine/labs/rsa/key_file.h"
#include "tests/fuzz/fuzzer.h"

using namespace expound;
using namespace expound::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (const auto key = unlessRefused([=] { return decodeKey(Bytes(textOf(data, size))); })) {
        unlessRefused([&key] { return encodePem(*key); });
    }
    return 0;
}
