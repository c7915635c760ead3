#include "tests/cli/pseudo_terminal.h"
#include "tests/cli/run_cli.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryFile>

namespace expound::test {
namespace {

/// What stays on a terminal, where a carriage return lets a line be written over.
QString screenAfter(const QByteArray& written)
{
    QStringList screen;
    for (const QString& line : QString(written).split('\n')) {
        QString shown;
        for (const QString& part : line.split('\r')) {
            shown = part + shown.mid(part.size());
        }
        screen.append(shown.remove(QRegularExpression(" +$")));
    }
    return screen.join('\n');
}

class LongWorkTest : public QObject {
    Q_OBJECT

private slots:
    /// Each would run for many seconds, and is ended as soon as it has shown its progress.
    void longCommandsShowProgress_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("awaited");
        for (const char* arguments :
             {"pow 3 131000 2^32767-1 --method naive --backend division",
              "pow 3 3^20000 2^32767-1 --times 5 5^14000 --backend division", "trace 3 3^20000 2^32767-1",
              "trace 3^20000 --format json", "trace 3^20000 --format csv",
              "compare --bits 2048 --method chain:strategy=best --seconds 86400", "chain 3^300 --seconds 100",
              "bench keygen --bits 2048 --seconds 100", "leak timing --bits 256 --seed 1"}) {
            QTest::newRow(arguments) << arguments << QByteArray("% done");
        }
        for (const char* arguments :
             {"chain 3^20000+2 --strategy factor", "walk miller-rabin 2^4423-1 --radix 2^32"}) {
            QTest::newRow(arguments) << arguments << QByteArray("Working for");
        }
    }

    void longCommandsShowProgress()
    {
        const QFETCH(QString, arguments);
        const QFETCH(QByteArray, awaited);
        VERIFY_CONTAINS(OnTerminal(arguments).readUntil(awaited), awaited);
    }

    void aFileOfPowersShowsProgress()
    {
        QTemporaryFile lines;
        QVERIFY(lines.open());
        lines.write(QByteArray("3 3^2500 2^4095-1\n").repeated(20'000));
        lines.close();
        VERIFY_CONTAINS(
            OnTerminal("pow -", OnTerminal::Output::Discarded, lines.fileName()).readUntil("% done"),
            "% done");
    }

    void progressLeavesNothingOnTheScreen()
    {
        const QByteArray written =
            OnTerminal("chain 3^300 --seconds 1.5 --code", OnTerminal::Output::OnTerminalToo).readUntil();
        VERIFY_CONTAINS(written, "Working for");
        QVERIFY(screenAfter(written).startsWith("t0 = g\nt1 = t0 * t0 % n\n"));

        const QString trace = "trace 3 3^3000 2^32767-1";
        QCOMPARE(screenAfter(OnTerminal(trace, OnTerminal::Output::OnTerminalToo).readUntil()),
                 cli(trace).output);
    }

    void aPipeGetsNoProgress() { QCOMPARE(cli("chain 3^300 --seconds 0.7").errors, ""); }

    void workBeyondItsBudgetIsRefusedWithAnEstimate()
    {
        for (const QString arguments :
             {"bench keygen --bits 8192 --backend division --seconds 1",
              "compare --bits 16 --method chain:strategy=exact --seconds 0.01",
              "compare --bits 2048 --method chain:strategy=best --samples 100000"}) {
            const Exit refused = cli(arguments);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.errors, "would take about");
        }
    }

    void aSmallerSampleIsTheWayOut()
    {
        const Exit few = cli("compare --bits 2048 --method binary-lr --samples 3 --format json");
        QCOMPARE(few.json()["rows"][0]["squarings"].toInt(), 2047);
        for (const QString arguments :
             {"compare --bits 8 --samples 0", "compare 55 --samples 3", "compare --bits 8 --seconds 0"}) {
            QCOMPARE(cli(arguments).status, 2);
        }
    }

    void powStopsReadingOnceNobodyListens()
    {
        QProcess process;
        process.setChildProcessModifier([] {
            std::array<int, 2> ends{};
            if (pipe(ends.data()) == 0) {
                dup2(ends[1], STDOUT_FILENO);
                close(ends[0]);
            }
        });
        // A newer QProcess would undo our own ignoring of the signal.
        process.start("sh", {"-c", R"(trap '' PIPE; exec "$0" pow -)", EXPOUND_CLI});
        // The input stays open.
        process.write("2 10 1000\n");
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitCode(), 1);
        VERIFY_CONTAINS(process.readAllStandardError(), "could not be written");
    }
};

const Suite<LongWorkTest> longWorkSuite;

} // namespace
} // namespace expound::test

#include "long_work_test.moc"
