#include "engine/teaching/lesson/lesson_file.h"
#include "tests/fuzz/fuzzer.h"

using namespace expound;
using namespace expound::fuzz;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (const auto lesson = unlessRefused([=] { return decodeLesson(Bytes(textOf(data, size))); })) {
        const Bytes saved = encodeLesson(*lesson);
        require(encodeLesson(decodeLesson(saved)) == saved, "A lesson survives saving and opening");
    }
    return 0;
}
