#include "engine/power/methods/catalogue.h"
#include "engine/power/problem/examples.h"
#include "engine/power/problem/problem.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace expound::test {
namespace {

Plan planOf(std::string_view spec, const Integer& exponent)
{
    return parseMethodSpec(spec).plan(exponent);
}

class KnownAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void counts_data() { addCases("counts.tsv"); }

    void counts()
    {
        QFETCH(QString, exponent);
        QFETCH(QString, method);
        QFETCH(QString, squarings);
        QFETCH(QString, multiplications);
        QFETCH(QString, windows);
        QFETCH(QString, operations);
        const Plan plan = planOf(method.toStdString(), integer(exponent));
        QStringList labels;
        for (const Window& window : plan.partition.windows) {
            labels << QString::fromStdString(plan.partition.label(window));
        }
        QCOMPARE(labels.join(' '), windows);
        QCOMPARE(QString::fromStdString(operationLetters(plan)), operations);
        QCOMPARE(countOperations(plan).all().squarings, squarings.toInt());
        QCOMPARE(countOperations(plan).all().multiplications, multiplications.toInt());
        QCOMPARE(parseMethodSpec(method.toStdString()).text(), method.toStdString());
    }

    void powers_data() { addCases("powers.tsv"); }

    void powers()
    {
        QFETCH(QString, base);
        QFETCH(QString, exponent);
        QFETCH(QString, modulus);
        QFETCH(QString, result);
        for (const Method* method : catalogue()) {
            const Problem problem{integer(base), integer(exponent), integer(modulus), MethodSpec(*method)};
            if (result == "refused") {
                VERIFY_CONTAINS(refusalOf([&] { solve(problem); }),
                                problem.exponent < 0 ? "factor 2" : "positive");
            } else if (method->id == "naf" && abs(problem.exponent) > 1 &&
                       gcd(problem.base, *problem.modulus) != 1) {
                VERIFY_CONTAINS(refusalOf([&] { solve(problem); }), "no inverse");
            } else {
                QCOMPARE(solve(problem).trace->result(), integer(result));
            }
        }
    }

    void tableSizesLeaveOutBaseAndScratch()
    {
        QCOMPARE(countTableEntries(planOf("m-ary:m=8", 11678)), 6);
        QCOMPARE(countTableEntries(planOf("m-ary:m=8,table=reduced", 11678)), 3);
        QCOMPARE(countTableEntries(planOf("fixed-window:width=3", 11678)), 6);
        QCOMPARE(countTableEntries(planOf("sliding:width=3", 11678)), 3);
        QCOMPARE(countTableEntries(planOf("clnw:width=3,table=reduced", 11678)), 2);
        QCOMPARE(countTableEntries(planOf("sliding:width=1", 11678)), 0);
    }

    void defaultRadixIsThePublishedOne()
    {
        for (const auto& [bits, m] : {std::pair(1024, 32), {2048, 64}, {3072, 128}, {4096, 128}}) {
            QCOMPARE(parseMethodSpec("m-ary").tunedFor(bits).text(), "m-ary:m=" + std::to_string(m));
        }
    }

    void wrongSpecsAreExplained()
    {
        for (const auto& [spec, part] : {std::pair("slide", "sliding"),
                                         {"m-ary:width=3", "m, table, start"},
                                         {"m-ary:m=1", "2 to"},
                                         {"m-ary:m=4097", "4096"},
                                         {"sliding:width=13", "12"},
                                         {"sliding:width", "empty"},
                                         {"modified-m-ary:m=6", "4 or 8"},
                                         {"m-ary:m=4,m=8", "twice"},
                                         {"clnw:table=half", "full, reduced"},
                                         {"chain:steps=2-4", "starts at 1"},
                                         {"chain:steps=1-2-5-10", "5 is not the sum"},
                                         {"chain:steps=1-2-4", "ends at 4"}}) {
            VERIFY_CONTAINS(refusalOf([text = spec] { planOf(text, 13); }), part);
        }
        QCOMPARE(parseMethodSpec(" M-ary : m = 2^3 , table = Reduced ").text(), "m-ary:m=8,table=reduced");
    }

    void naiveSaysHowLongItWouldTake()
    {
        const auto naive = [](const Integer& e) {
            return refusalOf([&] { solve({3, e, Integer(1009), parseMethodSpec("naive")}); });
        };
        QCOMPARE(naive(131'073), "");
        VERIFY_CONTAINS(naive(131'074), "131073 multiplications");
        VERIFY_CONTAINS(naive(powerOfTwo(2048)), "3.2·10⁶¹⁶ multiplications");
        VERIFY_CONTAINS(naive(powerOfTwo(2048)), "years");
    }

    void everyExampleRuns()
    {
        for (const Example& example : workedExamples()) {
            const Integer exponent(example.exponent);
            const Solution solution =
                solve({.exponent = exponent, .method = parseMethodSpec(example.method)});
            QCOMPARE(solution.trace->exponentOf(solution.trace->resultId()), exponent);
        }
    }
};

const Suite<KnownAnswersTest> knownAnswersSuite;

} // namespace
} // namespace expound::test

#include "known_answers_test.moc"
