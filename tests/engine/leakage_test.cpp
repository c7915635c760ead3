#include "engine/labs/analysis/t_test.h"
#include "engine/labs/leakage/defence_table.h"
#include "engine/labs/leakage/outcome.h"
#include "engine/labs/leakage/reading_check.h"
#include "engine/power/core/index_of.h"
#include "engine/power/core/input_error.h"
#include "engine/power/plan/counts.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace expound::test {
namespace {

int keysFound(Experiment experiment, int keys, double* meanShare = nullptr)
{
    int found = 0;
    double share = 0;
    for (experiment.seed = 1; experiment.seed <= static_cast<Seed>(keys); ++experiment.seed) {
        const RecoveredKey key = *runExperiment(experiment)->key();
        found += key.decrypts ? 1 : 0;
        share += key.correctShare() / keys;
    }
    if (meanShare != nullptr) {
        *meanShare = share;
    }
    return found;
}

template <class Value>
Value fieldOf(const Outcome& outcome, std::string_view key)
{
    const Record record = outcome.record();
    return std::get<Value>(record.at(indexOf(record, key, &RecordField::key)).value);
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
                const Integer e = method->growth == Growth::WithValue ? Integer(-9) : key.d;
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

    void anOutcomeHasWhatItsAnalysisPromises()
    {
        for (const Analysis* analysis : analyses()) {
            Experiment experiment(*analysis);
            experiment.bits = 12;
            const auto outcome = runExperiment(experiment);
            QVERIFY(outcome->experiment() == experiment);
            QCOMPARE(outcome->key() != nullptr, analysis->finds != Finds::NoKey);
            QCOMPARE(outcome->trace() != nullptr, analysis->evidence == Evidence::OneTrace);
            QCOMPARE(outcome->digitsToShow() > 0, analysis->digitView == DigitView::OneDigit);
            const std::size_t figures = outcome->figures({}).size();
            QVERIFY(analysis->evidence == Evidence::OneTrace ? figures == 0 : figures >= 1 && figures <= 3);
            QVERIFY(!outcome->headline().empty() && !outcome->result().empty() &&
                    !outcome->explanation().empty() && !outcome->record().empty());
        }
    }

    void aMethodIsKnownByItsTraitsAlone()
    {
        for (const char* analysis : {"spa", "cpa"}) {
            for (const char* id : {"binary-lr", "binary-rl", "ladder", "m-ary"}) {
                Experiment experiment(findAnalysis(analysis));
                experiment.bits = 16;
                experiment.method = parseMethodSpec(id);
                const auto found = [&experiment] {
                    try {
                        const auto outcome = runExperiment(experiment);
                        return plain(joined(
                            {outcome->key()->recovered, outcome->result(), outcome->explanation()}, " "));
                    } catch (const InputError& error) {
                        return plain(error.message()).replace("renamed", "binary-rl");
                    }
                };
                const QString original = found();
                Method renamed = experiment.method.method();
                renamed.id = "renamed";
                experiment.method = MethodSpec(renamed);
                QCOMPARE(found(), original);
                renamed.scan.reset();
                VERIFY_CONTAINS(found(), "no sign of safety");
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
        Experiment experiment(findAnalysis(analysis.toStdString()));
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
        Experiment experiment(findAnalysis("spa"));
        experiment.defences.randomDelay = true;
        QVERIFY(keysFound(experiment, 200) >= 186);
    }

    void moreTimingsOvercomeRandomDelay()
    {
        Experiment experiment(findAnalysis("timing"));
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
                Experiment experiment(findAnalysis("cpa"));
                experiment.method = parseMethodSpec(method);
                experiment.noise = noise;
                experiment.traces = traces;
                QVERIFY2(keysFound(experiment, 10) >= 9,
                         qPrintable(QString("%1 at %2").arg(method).arg(noise)));
            }
        }
    }

    /// This holds each method to what it declares of itself.
    void everyMethodWithFixedDigitsFallsToCorrelation()
    {
        std::vector<std::string> methods{"binary-lr:start=one", "ladder:start=one", "m-ary:m=8,start=one",
                                         "modified-m-ary:m=8", "fixed-window:width=3"};
        for (const Method* method : catalogue()) {
            if (method->scan && method->scan->fixedDigits != FixedDigits::No) {
                methods.emplace_back(method->id);
            }
        }
        for (const std::string& method : methods) {
            for (const int bits : {4, 12, 100}) {
                Experiment experiment(findAnalysis("cpa"));
                experiment.method = parseMethodSpec(method);
                experiment.bits = bits;
                QVERIFY2(keysFound(experiment, 3) == 3,
                         qPrintable(QString("%1 at %2").arg(method.c_str()).arg(bits)));
            }
        }
    }

    void analysesFailInNoiseOrOnFewTraces()
    {
        for (const Analysis* analysis : DefenceTable::columns()) {
            Experiment drowned(*analysis);
            drowned.noise *= 100;
            QCOMPARE(keysFound(drowned, 3), 0);
            Experiment starved(*analysis);
            starved.traces /= 100;
            QVERIFY(analysis->evidence == Evidence::OneTrace || keysFound(starved, 3) == 0);
        }
        Experiment test(findAnalysis("ttest"));
        test.noise = 200;
        QCOMPARE(fieldOf<int>(*runExperiment(test), "confirmed_samples"), 0);
    }

    void theTTestSeesValuesUnlessTheBaseIsBlinded()
    {
        Experiment experiment(findAnalysis("ttest"));
        for (experiment.seed = 1; experiment.seed <= 5; ++experiment.seed) {
            experiment.defences.baseBlinding = false;
            QVERIFY(fieldOf<double>(*runExperiment(experiment), "max_t") > 25);
            experiment.defences.baseBlinding = true;
            const auto blinded = runExperiment(experiment);
            QVERIFY(fieldOf<double>(*blinded, "max_t") < 5);
            QCOMPARE(fieldOf<int>(*blinded, "confirmed_samples"), 0);
            VERIFY_CONTAINS(plain(blinded->explanation()), "does not mean");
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

    void theReadingRuleFitsTheMethod()
    {
        const auto ruleOf = [](const char* spec) { return plain(readingRule(parseMethodSpec(spec))); };
        VERIFY_CONTAINS(ruleOf("binary-lr"), "The leading 1 has no burst");
        VERIFY_CONTAINS(ruleOf("binary-lr:start=one"), "The first S and M are the leading 1");
        QVERIFY(operationLetters(parseMethodSpec("binary-lr:start=one").plan(4)) == "SMSS");
        // g², g³, g⁵ and g⁷.
        VERIFY_CONTAINS(ruleOf("sliding:width=3"), "Skip 4 bursts");
        VERIFY_CONTAINS(ruleOf("binary-rl"), "from the right");
    }

    void aStudentsReadingIsChecked()
    {
        Experiment experiment(findAnalysis("spa"));
        experiment.bits = 12;
        experiment.secret.emplace(2753);
        const auto trace = runExperiment(experiment)->trace();
        const auto feedback = [&trace](const char* typed, const std::map<int, Action>& marks = {}) {
            return plain(checkReading(*trace, marks, typed));
        };
        QCOMPARE(feedback(" 1010 1100 0001"), "You read the whole key.");
        QCOMPARE(feedback("1011"), "Bit 4 from the left is the first wrong one.");
        VERIFY_CONTAINS(feedback("10101100000?"), "bit 12 from the left can be read too");
        VERIFY_CONTAINS(feedback("2753"), "is not a bit");
        QCOMPARE(feedback("", {{0, Action::Square}, {2, Action::Square}}),
                 "Burst 3 is a long one, so it is an M.");
    }
};

const Suite<LeakageTest> leakageSuite;

} // namespace

} // namespace expound::test

#include "leakage_test.moc"
