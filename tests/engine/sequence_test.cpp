#include "engine/labs/analysis/simple_power.h"
#include "engine/labs/leakage/outcome.h"
#include "engine/power/plan/counts.h"
#include "tests/support/cases.h"
#include "tests/support/specs.h"
#include "tests/support/suite.h"

namespace expound::test {
namespace {

class SequenceTest : public QObject {
    Q_OBJECT

private slots:
    void determinedBitsAgreeWithBruteForce_data()
    {
        QTest::addColumn<QString>("spec");
        for (const MethodSpec& spec : specsToTest()) {
            if (spec.method().scan) {
                QTest::newRow(spec.text().c_str()) << QString::fromStdString(spec.text());
            }
        }
    }

    void determinedBitsAgreeWithBruteForce()
    {
        QFETCH(QString, spec);
        const MethodSpec method = parseMethodSpec(spec.toStdString());
        std::map<std::string, std::optional<KnownBits>> shared;
        for (int e = 2048; e < 4096; ++e) {
            admit(shared[operationLetters(method.plan(e))], binaryDigits(e));
        }
        const bool findsAll =
            method.tablePolicy() == TablePolicy::Full && method.plan(3).partition.radix == 2;
        for (const auto& [letters, truth] : shared) {
            const KnownBits found = bitsDeterminedBy(letters, 12, method).value();
            // Where the rule may miss bits, it must still claim none wrongly.
            std::optional<KnownBits> expected = truth;
            admit(expected, findsAll ? truth : found);
            QCOMPARE(QString::fromStdString(found), QString::fromStdString(*expected));
        }
    }

    void sharesOfALongKey_data() { addCases("sequence_shares.tsv"); }
    void sharesOfALongKey()
    {
        QFETCH(QString, method);
        QFETCH(QString, percent);
        constexpr int keys = 200;
        const MethodSpec spec = parseMethodSpec(method.toStdString());
        Random random(1);
        double known = 0;
        for (int key = 0; key < keys; ++key) {
            const KnownBits found =
                bitsDeterminedBy(operationLetters(spec.plan(random.exactBits(1024) | 1)), 1024, spec).value();
            known += static_cast<double>(1024 - std::ranges::count(found, unknownBit));
        }
        const double share = 100 * known / 1024 / keys;
        QVERIFY2(std::abs(share - percent.toDouble()) < 1, qPrintable(QString::number(share)));
    }

    void aShortKeyGetsEveryDeterminedBit()
    {
        Experiment experiment(findAnalysis("spa"));
        experiment.method = parseMethodSpec("m-ary:m=3");
        experiment.bits = 12;
        // 3^7 + 2 shares its pattern of zero digits only with 3^7 + 1.
        experiment.secret = 2189;
        QCOMPARE(runExperiment(experiment)->key()->recovered, "10001000110?");
    }
};

const Suite<SequenceTest> sequenceSuite;

} // namespace

} // namespace expound::test

#include "sequence_test.moc"
