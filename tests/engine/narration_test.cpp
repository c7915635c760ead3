#include "engine/power/core/random.h"
#include "engine/power/execution/narration.h"
#include "engine/power/methods/legend.h"
#include "engine/power/plan/pseudocode.h"
#include "engine/power/problem/problem.h"
#include "tests/support/cases.h"
#include "tests/support/specs.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace expound::test {
namespace {

/// Those of the cuts, and then those of the operations.
QStringList sentencesOfPlan(Plan plan)
{
    const Trace trace(std::move(plan));
    EventReader reader(trace);
    QStringList sentences;
    for (int cut = 0; cut < countCuts(trace.plan().partition); ++cut) {
        sentences << plain(textIn(reader.cut(cut).sentence));
    }
    for (int i = 0; i < trace.operationCount(); ++i) {
        sentences << plain(textIn(reader.operation(i).sentence));
    }
    return sentences;
}

QString narrationOfMethod(const char* method, const Integer& e)
{
    return sentencesOfPlan(parseMethodSpec(method).plan(e)).join('\n');
}

QString pseudocodeOfPlan(const Plan& plan)
{
    QStringList lines;
    for (const Line* line : plan.pseudocode) {
        lines << plain(line->code);
    }
    return lines.join('\n');
}

bool hasWordingFault(const QString& text)
{
    static const QString nouns =
        "(bit|zero|squaring|multiplication|time|digit|factor|exponent|window|operation)";
    static const QRegularExpression faults(
        // "k − 1 squarings" is no count of 1.
        "(?<![0-9]|− )1 " + nouns + "s\\b|([02-9]|[0-9]1) " + nouns + "\\b|%|[{}]|  | [.,:;]|\\.\\.|" +
        "scratch|[Ff]ree load|for free|\\btop\\b|\\bbottom\\b|thesis");
    return text.contains(faults);
}

/// Whether each "2 · a = b", "a + b = c" and "a − b = c" that ends a clause is true.
bool sumsAreTrue(QString sentence)
{
    static const QRegularExpression sum(R"(: (-?\d+) ([·+-]) (\d+) = (-?\d+)\.)");
    for (const QRegularExpressionMatch& match : sum.globalMatch(sentence.replace("−", "-"))) {
        const Integer a = integer(match.captured(1));
        const Integer b = integer(match.captured(3));
        const QString sign = match.captured(2);
        if ((sign == "+" ? a + b : sign == "-" ? a - b : a * b) != integer(match.captured(4))) {
            return false;
        }
    }
    return true;
}

/// Cuts a string of bits by what the printed rule says, and by nothing else.
QStringList windowsByPrintedRule(const QString& rule, QString bits, int w, int z)
{
    const bool fromRight = rule.contains("from the right");
    const auto turned = [fromRight](QString text) {
        if (fromRight) {
            std::reverse(text.begin(), text.end());
        }
        return text;
    };
    QStringList windows;
    for (bits = turned(bits); !bits.isEmpty();) {
        QString taken = bits.startsWith('0') ? bits.section('1', 0, 0) : bits.left(w);
        const qsizetype zerosAt = taken.indexOf(QString(z, '0'));
        if (zerosAt > 0 && rule.contains("stop once you have z zeros in a row")) {
            taken.truncate(zerosAt + z);
        }
        if (taken.startsWith('1') && rule.contains(fromRight ? "give back any zeros at their left end"
                                                             : "give back any zeros at their right end")) {
            taken.truncate(taken.lastIndexOf('1') + 1);
        }
        bits.remove(0, taken.size());
        windows.insert(fromRight ? 0 : windows.size(), turned(taken));
    }
    return windows;
}

QStringList windowsOfPlan(const Plan& plan)
{
    QStringList labels;
    for (const Window& window : plan.partition.windows) {
        labels << QString::fromStdString(plan.partition.label(window));
    }
    return labels;
}

std::vector<std::vector<Integer>> exponentsToNarrate(const MethodSpec& spec)
{
    std::vector<std::vector<Integer>> all;
    for (const int e : {0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 17, 26, 32, 83, 147, 250, 283, 392, -1, -77}) {
        all.push_back({e});
    }
    if (spec.method().scan || spec.method().keepsStore) {
        Random random(5);
        all.push_back({random.exactBits(45)});
    }
    if (spec.method().mostBases > 1) {
        all.insert(all.end(), {{0, 0}, {5, 3}, {26, -7, 0}, {9, 15, 1, 12}});
    }
    return all;
}

class NarrationTest : public QObject {
    Q_OBJECT

private slots:
    void everySentenceIsWellFormedAndItsSumsAreTrue()
    {
        constexpr int longestSentence = 240;
        for (const MethodSpec& spec : specsToTest()) {
            QStringList sentences;
            for (const std::vector<Integer>& exponents : exponentsToNarrate(spec)) {
                sentences << sentencesOfPlan(spec.plan(exponents));
            }
            sentences.removeDuplicates();
            for (const QString& sentence : sentences) {
                QVERIFY2(sentence.endsWith('.') && sentence.size() <= longestSentence &&
                             !hasWordingFault(sentence) && sumsAreTrue(sentence),
                         qPrintable(QString::fromStdString(spec.text()) + ": " + sentence));
            }
        }
    }

    void thoseChecksCanFail()
    {
        for (const char* wrong :
             {"w = 1 bits", "A 1 times.", "3 zero.", "11 squaring", "T[%2]", "C is  1."}) {
            QVERIFY2(hasWordingFault(wrong), wrong);
        }
        QVERIFY(!hasWordingFault("1 bit, 11 bits, k − 1 squarings."));
        QVERIFY(!sumsAreTrue("So: 2 · 3 = 7.") && !sumsAreTrue("So: −1 − 2 = 3.") &&
                sumsAreTrue("So: −1 − 2 = −3."));
    }

    void pseudocodeFitsItsCardAndItsLegendGivesEachParameter()
    {
        for (const MethodSpec& spec : specsToTest()) {
            const Plan plan = spec.plan(-250);
            QVERIFY(plan.pseudocode.size() <= 17);
            for (const Line* line : plan.pseudocode) {
                qsizetype length = 0;
                for (const Span& span : line->code.spans()) {
                    length += QString::fromStdString(span.text).size();
                }
                QVERIFY2(length <= 50 && !hasWordingFault(plain(line->code)), line->code.plain().c_str());
            }
            const QString legend = plain(joined(legendOf(spec, plan), "\n"));
            const Method& method = spec.method();
            for (const QString& text :
                 {legend, plain(method.idea), plain(method.cost), plain(fullNameOf(method))}) {
                QVERIFY2(!hasWordingFault(text), qPrintable(text));
            }
            for (const Parameter* parameter : method.parameters) {
                if (!parameter->symbol.empty()) {
                    VERIFY_CONTAINS(legend,
                                    plain(formula("%1 = %2.", parameter->symbol, spec.number(*parameter))));
                }
            }
        }
    }

    void workingFromThePseudocodeGivesThePlan_data() { addCases("from_pseudocode.tsv"); }
    void workingFromThePseudocodeGivesThePlan()
    {
        QFETCH(QString, method);
        QFETCH(QString, exponents);
        QFETCH(QString, windows);
        QFETCH(QString, operations);
        std::vector<Integer> numbers;
        for (const QString& exponent : exponents.split(' ')) {
            numbers.push_back(integer(exponent));
        }
        const Plan plan = parseMethodSpec(method.toStdString()).plan(numbers);
        QCOMPARE(windowsOfPlan(plan).join(' '), windows);
        QCOMPARE(QString::fromStdString(operationLetters(plan)), operations.remove(' '));
    }

    void thePrintedRuleGivesTheWindows()
    {
        for (const MethodSpec& spec : specsToTest()) {
            const bool cutsOddWindows =
                spec.method().scan && spec.method().scan->multiplies == Multiplies::AfterOddWindow;
            if (!cutsOddWindows || spec.start() == Start::One || spec.tablePolicy() == TablePolicy::Reduced) {
                continue;
            }
            for (int e = 2; e < 512; ++e) {
                const Plan plan = spec.plan(e);
                QCOMPARE(windowsByPrintedRule(plain(cuttingRule(plan)), QString::number(e, 2),
                                              plan.partition.width, plan.partition.closingZeros),
                         windowsOfPlan(plan));
            }
        }
    }

    void theScanStartsAtTheLeftAndTheTableAtThree()
    {
        for (const char* method : {"clnw:width=3", "vlnw:width=3,from=lsb", "sliding:width=3"}) {
            const QString code = pseudocodeOfPlan(parseMethodSpec(method).plan(26));
            VERIFY_CONTAINS(code, "C ← T[leftmost window]\nfor each further window v, left to right:");
            VERIFY_CONTAINS(code, "T[1] = g; T[2] ← g²\nfor odd v, 3 ≤ v <");
        }
    }

    void noLineReadsATableThatNoLineFills()
    {
        for (const MethodSpec& spec : specsToTest()) {
            const QString code = pseudocodeOfPlan(spec.plan(250));
            QVERIFY2(!code.contains("T[") || code.contains("T[1] = g"), qPrintable(code));
        }
    }

    void aCutTellsWhatIsTakenAndWhatIsGivenBack()
    {
        VERIFY_CONTAINS(narrationOfMethod("vlnw:width=3", 26),
                        "w = 3 bits: 110. A window must begin and end in 1, so it gives back 1 zero. That "
                        "leaves 11₂ = 3.");
        VERIFY_CONTAINS(narrationOfMethod("vlnw:width=3", 26), "all that is left of e: 10.");
        VERIFY_CONTAINS(narrationOfMethod("vlnw:width=5,from=lsb", 0b100011), "z = 2 zeros in a row: 0011.");
        VERIFY_CONTAINS(narrationOfMethod("naf:width=3", 26), "e is 13. It is odd, and leaves 5");
    }

    void signedDigitsBlameOnlyADigitThatIsThere()
    {
        for (const char* method : {"naf:width=2", "naf:width=4"}) {
            for (int e = 2; e < 200; ++e) {
                const bool hasNegative =
                    windowsOfPlan(parseMethodSpec(method).plan(e)).join("").contains('-');
                const QString narration = narrationOfMethod(method, e);
                QCOMPARE(narration.contains("The negative digit"), hasNegative);
                QCOMPARE(narration.contains("No digit of this exponent is negative"), !hasNegative);
            }
        }
    }

    void anEntrySaysWhetherItWillBeLookedUp()
    {
        const QString narration = narrationOfMethod("modified-m-ary:m=8", 0b110111);
        for (const char* part : {"will look up T[3]", "will not look up T[5]", "will look up T[7]"}) {
            VERIFY_CONTAINS(narration, part);
        }
        VERIFY_CONTAINS(narrationOfMethod("m-ary:m=8", 0b110111), "will not look up T[3]");
    }

    void theFirstLoadSaysWhereCStartsAndWhy()
    {
        VERIFY_CONTAINS(narrationOfMethod("sliding:width=3", 83),
                        "C holds the result so far. The leftmost window is 101₂ = 5, so C starts at the "
                        "table entry T[5] = g⁵. Copying costs nothing.");
    }

    void anEquationShowsAModulusThatFits()
    {
        const auto firstStepModulo = [](const Integer& n) {
            Stepper stepper(solve({34, 2, n, baselineMethod()}).trace);
            stepper.seek(1);
            return plain(equationInValues(stepper.trace(), *stepper.step()));
        };
        QCOMPARE(firstStepModulo(853), "34² mod 853 = 303");
        QCOMPARE(firstStepModulo(powerOfTwo(127) - 1), "34² mod n = 1156");
    }
};

const Suite<NarrationTest> narrationSuite;

} // namespace
} // namespace expound::test

#include "narration_test.moc"
