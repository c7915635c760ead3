#pragma once

#include "tests/support/process.h"

#include <QFile>

namespace expound::test {

/// `./run test windows` and `./run test node` put another platform's program in the place of this build's.
inline QString testedCli()
{
    return qEnvironmentVariable("EXPOUND_FOREIGN_CLI", EXPOUND_CLI);
}

/// Who may read a file beside its owner. Wine gives the group whatever an access list gives the user.
inline QFile::Permissions strangersReading(const QString& file)
{
    return QFile::permissions(file) &
           (testedCli().endsWith("/windows") ? QFile::ReadOther : QFile::ReadGroup | QFile::ReadOther);
}

/// The arguments are split as a shell would, at spaces outside double quotes.
inline Exit cli(const QString& arguments, const QByteArray& input = {})
{
    return runProgram(testedCli(), QProcess::splitCommand(arguments), input);
}

} // namespace expound::test
