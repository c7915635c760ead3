#include "app/cli/output_file.h"

#include "engine/labs/rsa/key_detection.h"
#include "engine/labs/system/files.h"

#include <iostream>

namespace expound::cli {

void protectPrivateKey(const std::filesystem::path& out, const Arguments& arguments)
{
    if (!arguments.has("--force") && !isAppendedTo(out) && holdsPrivateKey(out)) {
        throw InputError(phrase("%1 holds a private key; choose another name, or give --force to replace it.",
                                quotedPath(out)));
    }
}

void printNote(const Text& note)
{
    std::cerr << "expound-cli: " << note.plain() << '\n';
}

} // namespace expound::cli
