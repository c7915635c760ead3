#pragma once

#include "tests/support/process.h"

namespace expound::test {

/// The arguments are split as a shell would, at spaces outside double quotes.
inline Exit cli(const QString& arguments, const QByteArray& input = {})
{
    return runProgram(EXPOUND_CLI, QProcess::splitCommand(arguments), input);
}

} // namespace expound::test
