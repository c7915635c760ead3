#pragma once

#include "tests/support/process.h"

namespace expound::test {

/// `./run test windows` and `./run test node` put another platform's program in the place of this build's.
inline QString testedCli()
{
    return qEnvironmentVariable("EXPOUND_FOREIGN_CLI", EXPOUND_CLI);
}

/// The arguments are split as a shell would, at spaces outside double quotes.
inline Exit cli(const QString& arguments, const QByteArray& input = {})
{
    return runProgram(testedCli(), QProcess::splitCommand(arguments), input);
}

} // namespace expound::test
