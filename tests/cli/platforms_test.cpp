#include "engine/labs/system/files.h"
#include "tests/cli/run_cli.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace expound::test {
namespace {

/// Platforms round the last digits of a logarithm differently.
QString withShortDecimals(QString json)
{
    static const QRegularExpression decimal(R"((?<=[ \[-])(\d+\.\d{6})\d+)");
    return json.replace(decimal, "\\1");
}

/// What must hold on every platform. For this build's own program, it shows that a seed gives the same twice.
class PlatformsTest : public QObject {
    Q_OBJECT

private slots:
    void answersEqualTheDesktops_data() { addCases("same_everywhere.tsv"); }

    void answersEqualTheDesktops()
    {
        QFETCH(QString, arguments);
        const QTemporaryDir folder;
        arguments = arguments.replace("KEY", folder.filePath("key.pem")) + " --format json";
        const Exit here = runProgram(EXPOUND_CLI, QProcess::splitCommand(arguments));
        QCOMPARE(here.errors, "");
        const Exit there = cli(arguments);
        QCOMPARE(there.errors, "");
        QCOMPARE(withShortDecimals(there.output).split('\n'), withShortDecimals(here.output).split('\n'));
    }

    void filesAndPipesCarryAnyNameAndAnyBytes()
    {
        const QTemporaryDir folder;
        const QString key = folder.filePath("şifre 鍵.pem");
        const QString secret = folder.filePath("secret");
        QCOMPARE(cli(QString(R"(rsa keygen --bits 1024 --out "%1")").arg(key)).status, 0);
        QCOMPARE(strangersReading(key), QFile::Permissions());
        QCOMPARE(cli(QString(R"(rsa keygen --bits 1024 --out "%1")").arg(key)).status, 2);

        // Text mode would change the line ends, and stop at Ctrl+Z.
        const QByteArray message = "a\nb\r\nc\x1a"
                                   "d";
        const QString plainFile = folder.filePath("plain");
        writeFile(plainFile.toStdString(), message.toStdString());
        QCOMPARE(
            cli(QString(R"(rsa encrypt --key "%1" --in %2 --out %3)").arg(key, plainFile, secret)).status, 0);
        QCOMPARE(runProgram(EXPOUND_CLI, {"rsa", "decrypt", "--key", key, "--in", secret}).output, message);
        QCOMPARE(cli(QString(R"(rsa decrypt --key "%1" --in %2)").arg(key, secret)).output, message);
        QCOMPARE(cli("pow 5 2⁵−6 391").output, "349\n");
    }
};

const Suite<PlatformsTest> platformsSuite;

} // namespace

} // namespace expound::test

#include "platforms_test.moc"
