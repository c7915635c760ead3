#pragma once

#include <string>
#include <vector>

namespace expound {

enum class StandardStream { Output, Errors };

/// Whether a person reads it, rather than a file or a program.
bool isTerminal(StandardStream stream);

/// From now on the standard streams carry bytes unchanged, and a terminal shows them as UTF-8.
void prepareStandardStreams();

/// The program's name and arguments, in UTF-8.
std::vector<std::string> commandLine(int argc, char** argv);

} // namespace expound
