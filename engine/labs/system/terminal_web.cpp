#include "engine/labs/system/terminal.h"

namespace expound {

/// Emscripten's isatty() would say so of a pipe too.
bool isTerminal(StandardStream)
{
    return false;
}

void prepareStandardStreams() {}

std::vector<std::string> commandLine(int argc, char** argv)
{
    return {argv, argv + argc};
}

} // namespace expound
