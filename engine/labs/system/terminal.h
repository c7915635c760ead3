#pragma once

namespace expound {

enum class StandardStream { Output, Errors };

/// Whether a person reads it, rather than a file or a program.
bool isTerminal(StandardStream stream);

} // namespace expound
