#include "engine/power/methods/scan.h"

namespace expound {
namespace {

const Line loadTopBit{0, formula("C ← g"), [](const Occasion&) {
                          return phrase("The top bit is always 1, so C starts as g for free.");
                      }};
const Line furtherBits{0, phrase("for each further bit b, from the top:")};
const Line allBits{0, phrase("for each bit b, from the top:")};

const Line loadTopDigit{0, phrase("C ← T[top digit]"), [](const Occasion& now) {
                            return phrase("C starts as g^{%1}, for the top digit, for free.", now.made);
                        }};
const Line furtherDigits{0, phrase("for each further digit d:")};
const Line allDigits{0, phrase("for each digit d, from the top:")};

const Line loadFirstWindow{0, phrase("C ← T[first window]"), [](const Occasion& now) {
                               return phrase("C starts as g^{%1}, for the first window %2, for free.",
                                             now.made, now.windowLabel());
                           }};
const Line furtherWindows{0, phrase("for each further window v:")};
const Line allWindows{0, phrase("for each window v, from the top:")};
const Opening windowOpening{loadFirstWindow, furtherWindows, allWindows};

const Line squarePerBit{
    1, phrase("once per bit of v: C ← C^{2}"), [](const Occasion& now) {
        const Window& window = now.window();
        const int ordinal = window.highest() - now.operation.place + 1;
        if (window.value == 0 && window.length == 1) {
            return phrase("Squaring appends a 0 to the exponent, and a zero needs nothing more.");
        }
        if (window.value == 0) {
            return phrase("Squaring %1 of %2 appends a 0 to the exponent, and a zero needs nothing more.",
                          ordinal, window.length);
        }
        return phrase("Squaring %1 of %2 shifts the exponent left by one bit, to make room for window %3.",
                      ordinal, window.length, now.windowLabel());
    }};
const Line multiplyByEntry{
    1, phrase("if v ≠ 0: C ← C · T[v]"), [](const Occasion& now) {
        return plural(
            now.window().length,
            "%1 squaring made room for window %2. One multiplication by table entry %3 fills it in.",
            "%1 squarings made room for window %2. One multiplication by table entry %3 fills it in.",
            now.windowLabel(), now.right);
    }};

} // namespace

const Line startFromOne{0, formula("C ← 1"), [](const Occasion&) {
                            return phrase(
                                "C starts as 1, and the operations on it are counted like any other.");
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

Register planOddWindows(PlanBuilder& plan, const MethodSpec& spec, Partition partition, const Line& cutLine)
{
    plan.list({&cutLine});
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

Text whyZerosAreSkipped(const Window& window)
{
    return plural(window.length,
                  "Only a 1 opens a window, so this zero is passed over. It will cost %1 squaring and no "
                  "multiplication.",
                  "Only a 1 opens a window, so these zeros are passed over. They will cost %1 squarings and "
                  "no multiplication.");
}

} // namespace expound
