#include "engine/labs/leakage/experiment.h"
#include "engine/labs/leakage/explanation.h"
#include "engine/labs/leakage/reading_check.h"
#include "engine/power/core/named.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace expound::test {
namespace {

int keysFound(Experiment experiment, int keys, double* meanShare = nullptr)
{
    int found = 0;
    double share = 0;
    for (experiment.seed = 1; experiment.seed <= static_cast<Seed>(keys); ++experiment.seed) {
        const Outcome outcome = runExperiment(experiment);
        found += outcome.decrypts ? 1 : 0;
        share += outcome.correctBits() / static_cast<double>(outcome.secret.size()) / keys;
    }
    if (meanShare != nullptr) {
        *meanShare = share;
    }
    return found;
}

class LeakageTest : public QObject {
    Q_OBJECT

private slots:
    void theDeviceComputesThePowerAndLeaksByTheModel()
    {
        Random random(1);
        for (const int bits : {64, 96, 128, 1024}) {
            const ToyKey key = makeToyKey(bits, random);
            QCOMPARE(bitLength(key.n), bits);
            QCOMPARE(bitLength(key.d), bits);
            Processor processor(key.n, {.constantTime = true}, {0, 0}, 1);
            for (const Method* method : catalogue()) {
                const Integer e = method->id == "naive" ? Integer(-9) : key.d;
                const Integer g = random.below(key.n);
                const Plan plan = MethodSpec(*method).plan(e);
                const Measurement measured = processor.run(plan, g, Probe::Power);
                QCOMPARE(processor.result(plan), gmpPower(g, e, key.n));

                const Counts counts = Tally{countOperations(plan).all(), countOperations(plan).store}.all();
                const int longer = counts.multiplications + counts.inversions;
                const int words = bits / 32;
                QCOMPARE(measured.ticks, 110.0 * counts.squarings + 135.0 * longer);
                QCOMPARE(std::ssize(measured.samples),
                         (words + 2) * (counts.squarings + longer) + (words + 1) / 2 * longer);
            }
        }
    }

    void defenceAgainstAnalysis_data() { addCases("defences.tsv"); }
    void defenceAgainstAnalysis()
    {
        QFETCH(QString, analysis);
        QFETCH(QString, method);
        QFETCH(QString, defences);
        QFETCH(QString, keys);
        Experiment experiment(findNamed(analyses(), &AnalysisInfo::id, analysis.toStdString(), {}).analysis);
        experiment.bits = analysis == "spa" ? 128 : 64;
        experiment.method = parseMethodSpec(method.toStdString());
        for (const DefenceInfo& defence : expound::defences()) {
            experiment.defences.*defence.isOn = defences.toStdString().find(defence.id) != std::string::npos;
        }
        experiment.alignment =
            defences.contains("realigned") ? TraceAlignment::Realigned : TraceAlignment::AsRecorded;

        double share = 0;
        const int tried = isSanitized ? 1 : 10;
        const int found = keysFound(experiment, tried, &share);
        QVERIFY2(keys == "all" ? 10 * found >= 9 * tried : found == 0, qPrintable(QString::number(found)));
        if (keys == "none" && !isSanitized) {
            QVERIFY2(analysis == "spa" ? share < 0.01 : share > 0.43 && share < 0.59,
                     qPrintable(QString::number(share)));
        }
    }

    /// A delay can make a dim sample pass for an idle one, so about 4 keys in 100 are misread.
    void randomDelayRarelyHidesTheSequence()
    {
        Experiment experiment(Analysis::SimplePower);
        experiment.defences.randomDelay = true;
        QVERIFY(keysFound(experiment, 200) >= 186);
    }

    void moreTimingsOvercomeRandomDelay()
    {
        Experiment experiment(Analysis::Timing);
        experiment.defences.randomDelay = true;
        experiment.traces = 3000;
        QCOMPARE(keysFound(experiment, 3), 0);
        experiment.traces = 200'000;
        QCOMPARE(keysFound(experiment, 1), 1);
    }

    void correlationNeedsMoreTracesInMoreNoise()
    {
        for (const char* method : {"binary-lr", "ladder", "m-ary:m=16"}) {
            for (const auto& [noise, traces] : {std::pair(2, 25), {4, 50}, {8, 150}}) {
                Experiment experiment(Analysis::Correlation);
                experiment.method = parseMethodSpec(method);
                experiment.noise = noise;
                experiment.traces = traces;
                QVERIFY2(keysFound(experiment, 10) >= 9,
                         qPrintable(QString("%1 at %2").arg(method).arg(noise)));
            }
        }
    }

    void everyModelledMethodFallsToCorrelation()
    {
        for (const char* method : {"binary-lr:start=one", "ladder:start=one", "m-ary:m=8,start=one",
                                   "modified-m-ary:m=8", "fixed-window:width=3", "m-ary"}) {
            for (const int bits : {4, 12, 100}) {
                Experiment experiment(Analysis::Correlation);
                experiment.method = parseMethodSpec(method);
                experiment.bits = bits;
                QVERIFY2(keysFound(experiment, 3) == 3,
                         qPrintable(QString("%1 at %2").arg(method).arg(bits)));
            }
        }
    }

    void analysesFailInNoiseOrOnFewTraces()
    {
        for (const Analysis analysis : {Analysis::SimplePower, Analysis::Timing, Analysis::Correlation}) {
            Experiment drowned(analysis);
            drowned.noise *= 100;
            QCOMPARE(keysFound(drowned, 3), 0);
            Experiment starved(analysis);
            starved.traces /= 100;
            QVERIFY(analysis == Analysis::SimplePower || keysFound(starved, 3) == 0);
        }
        Experiment test(Analysis::TTest);
        test.noise = 200;
        QCOMPARE(runExperiment(test).tTest.confirmedSamples(), 0);
    }

    void theTTestSeesValuesUnlessTheBaseIsBlinded()
    {
        Experiment experiment(Analysis::TTest);
        for (experiment.seed = 1; experiment.seed <= 5; ++experiment.seed) {
            experiment.defences.baseBlinding = false;
            QVERIFY(runExperiment(experiment).tTest.maxT() > 25);
            experiment.defences.baseBlinding = true;
            const Outcome blinded = runExperiment(experiment);
            QVERIFY(blinded.tTest.maxT() < 5);
            QCOMPARE(blinded.tTest.confirmedSamples(), 0);
            VERIFY_CONTAINS(plain(explanationOf(experiment, blinded)), "does not mean");
        }
    }

    void welchsTOnAHandExample()
    {
        TraceGroup a;
        TraceGroup b;
        for (const float x : {1.F, 2.F, 3.F}) {
            a.add({x});
            b.add({2 * x + 3, 0});
        }
        // (2 − 7) / √(1/3 + 4/3)
        QCOMPARE(welchT(a, b), std::vector{-3.872983346F});
    }

    void aStudentsReadingIsChecked()
    {
        Experiment experiment(Analysis::SimplePower);
        experiment.bits = 12;
        experiment.secret = 2753;
        const Outcome outcome = runExperiment(experiment);
        const auto feedback = [&outcome](const char* typed, const std::map<int, Action>& marks = {}) {
            return plain(checkReading(outcome, marks, typed));
        };
        QCOMPARE(feedback(" 1010 1100 0001"), "You read the whole key.");
        QCOMPARE(feedback("1011"), "Bit 4 from the top is the first wrong one.");
        VERIFY_CONTAINS(feedback("10101100000?"), "bit 12 from the top can be read too");
        VERIFY_CONTAINS(feedback("2753"), "is not a bit");
        QCOMPARE(feedback("", {{0, Action::Square}, {2, Action::Square}}),
                 "Burst 3 is a long one, so it is an M.");
    }
};

const Suite<LeakageTest> leakageSuite;

} // namespace

} // namespace expound::test

#include "leakage_test.moc"
