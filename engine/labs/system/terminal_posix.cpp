#include "engine/labs/system/terminal.h"

#include <unistd.h>

namespace expound {

bool isTerminal(StandardStream stream)
{
    return isatty(stream == StandardStream::Output ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

void prepareStandardStreams() {}

std::vector<std::string> commandLine(int argc, char** argv)
{
    return {argv, argv + argc};
}

} // namespace expound
