#include "tests/cli/run_cli.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace expound::test {
namespace {

class PastedNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void powReadsThem_data() { addCases("pasted_powers.tsv"); }

    void powReadsThem()
    {
        QFETCH(QString, operands);
        QFETCH(QString, result);
        QFETCH(QString, message);
        const Exit ended = cli("pow " + operands);
        QCOMPARE(ended.status, result.isEmpty() ? 2 : 0);
        QCOMPARE(ended.output.trimmed(), result);
        QCOMPARE(ended.errors.count('\n'), message.isEmpty() ? 0 : 1);
        VERIFY_CONTAINS(ended.errors, message);
    }

    void aColumnOfZerosGetsOneNote()
    {
        const Exit ended = cli("pow -", "2 10 1000\n2 010 1000\n2 011 1000\n");
        QCOMPARE(ended.output, "24\n24\n48\n");
        QCOMPARE(ended.errors.count('\n'), 1);
        VERIFY_CONTAINS(ended.errors, "line 2: “010”");
    }
};

const Suite<PastedNumbersTest> pastedNumbersSuite;

} // namespace
} // namespace expound::test

#include "pasted_numbers_test.moc"
