#pragma once

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "engine/labs/rsa/key.h"

#include <string>
#include <vector>

namespace expound::cli {

// A message that is typed, with --numbers or --text, in place of --in. Each throws InputError.

enum class RsaAction { Encrypt, Decrypt, Sign };

/// Refuses options of a message that do not go together.
bool hasTypedMessage(const Arguments& arguments);

/// The numbers to be raised.
std::vector<Integer> typedBlocks(const Arguments& arguments, const Integer& n);

struct RaisedBlocks {
    Json json;
    Table table;
    /// For --out: the numbers, or the text that they spell.
    std::string line;
};

RaisedBlocks raiseTypedBlocks(RsaAction action, const RsaKey& key, const Arguments& arguments);

} // namespace expound::cli
