#include "engine/power/methods/scan.h"

#include "engine/power/methods/sentences.h"

namespace expound {
namespace {

const Line loadTopBit{0, phrase("C ← g, for the leftmost bit"), [](const Occasion&) {
                          return startOfC(phrase("The leftmost bit of e is always 1, so C starts at g."));
                      }};
const Line furtherBits{0, phrase("for each further bit b, left to right:")};
const Line allBits{0, phrase("for each bit b, left to right:")};

const Line loadTopDigit{
    0, phrase("C ← T[leftmost digit]"), [](const Occasion& now) {
        return startOfC(
            phrase("The leftmost digit is %1, so C starts at the table entry T[%1] = g^{%1}.", now.made));
    }};
const Line furtherDigits{0, phrase("for each further digit d, left to right:")};
const Line allDigits{0, phrase("for each digit d, left to right:")};

const Line loadTopWindow{
    0, phrase("C ← T[leftmost window]"), [](const Occasion& now) {
        return startOfC(
            phrase("The leftmost window is %1_{2} = %2, so C starts at the table entry T[%2] = g^{%2}.",
                   now.windowLabel(), now.made));
    }};
const Line furtherWindows{0, phrase("for each further window v, left to right:")};
const Line allWindows{0, phrase("for each window v, left to right:")};
const Opening windowOpening{loadTopWindow, furtherWindows, allWindows};

Text purposeOfSquaring(const Occasion& now)
{
    const Window& window = now.window();
    const int ordinal = window.highest() - now.operation.place + 1;
    if (window.value != 0 && window.length == 1) {
        return phrase("That makes room for the next window, which is the single bit 1.");
    }
    if (window.value != 0) {
        return plural(window.length,
                      "The window %2 needs room for %1 bit, so it takes %1 squaring; this is number %3.",
                      "The window %2 needs room for %1 bits, so it takes %1 squarings; this is number %3.",
                      now.windowLabel(), ordinal);
    }
    return window.length == 1
               ? phrase("This bit is 0, so that is all it needs.")
               : phrase("A run of zeros needs only a squaring for each zero; this is number %1 of %2.",
                        ordinal, window.length);
}

const Line squarePerBit{1, phrase("once per bit of v: C ← C^{2}"), [](const Occasion& now) {
                            return joined({effectOfSquaringInBits(now), purposeOfSquaring(now)}, " ");
                        }};
const Line multiplyByEntry{
    1, phrase("if v ≠ 0: C ← C · T[v]"), [](const Occasion& now) {
        return joined(
            {plural(now.window().length, "%1 squaring made room for the window %2_{2} = %3.",
                    "%1 squarings made room for the window %2_{2} = %3.", now.windowLabel(), now.right),
             workedOutInBits(
                 phrase("Multiplying by T[%1] = g^{%1} adds %1 to the exponent, and fills that room",
                        now.right),
                 now)},
            " ");
    }};

} // namespace

const Line writeInBinary{0, phrase("write e in binary")};

const Line startFromOne{0, formula("C ← 1"), [](const Occasion&) {
                            return phrase("C holds the result so far, and starts at g^{0} = 1. Operations on "
                                          "this 1 are counted like any other, as some textbooks do.");
                        }};

const Opening bitOpening{loadTopBit, furtherBits, allBits};
const Opening digitOpening{loadTopDigit, furtherDigits, allDigits};

int openScan(PlanBuilder& plan, Register c, Register first, Start start, const Opening& opening)
{
    if (start == Start::One) {
        plan.list({&startFromOne, &opening.allWindows});
        plan.loadOne(c, startFromOne);
        return 0;
    }
    plan.list({&opening.load, &opening.furtherWindows});
    plan.moveTo(0, plan.partition().windows.front().lowest);
    plan.load(c, first, opening.load);
    return 1;
}

void squareThrough(PlanBuilder& plan, Register c, int window, int highest, int lowest, const Line& line)
{
    for (int place = highest; place >= lowest; --place) {
        plan.moveTo(window, place);
        plan.square(c, c, line);
    }
}

Register planOddWindows(PlanBuilder& plan, const MethodSpec& spec, Partition partition)
{
    plan.setPartition(std::move(partition));
    const std::vector<Window>& windows = plan.partition().windows;
    const PowerTable table = buildOddPowers(plan, plan.partition().width, spec.tablePolicy());

    const Register c = plan.addVariable("C");
    for (int i = openScan(plan, c, table[windows[0].value], spec.start(), windowOpening);
         i < std::ssize(windows); ++i) {
        squareThrough(plan, c, i, windows[i].highest(), windows[i].lowest, squarePerBit);
        if (windows[i].value != 0) {
            plan.multiply(c, c, table[windows[i].value], multiplyByEntry);
        }
    }
    plan.list({&squarePerBit, &multiplyByEntry, &returnLine});
    return c;
}

} // namespace expound
