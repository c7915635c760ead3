#include "ui/kit/terms/chapters.h"

namespace expound::ui {

GlossaryChapter termsOfMethods()
{
    return {
        phrase("Computing a power"),
        {
            {phrase("Squaring (S)"), phrase("squaring*|(S)|S + M"),
             phrase("A number times itself, modulo n. Squaring a power doubles its exponent, which appends a "
                    "0 to the exponent's bits. It is counted as one S."),
             phrase("(g^{3})^{2} = g^{{{value 2*3}}}, and {{binary 3}}_{2} becomes {{binary 6}}_{2}.")},
            {phrase("Multiplication (M)"), phrase("(M)|M multiplications"),
             phrase("The product of two powers of g, modulo n. It adds their exponents, and is counted as "
                    "one M."),
             formula("g^{6} · g^{1} = g^{{{value 6+1}}}")},
            {phrase("Operation, cost"), phrase("operation|operations"),
             phrase("One squaring (S) or one multiplication (M). A method's cost is how many of them it "
                    "needs. Copying a number, or reading the exponent's bits, costs nothing."),
             phrase("g^{26} takes {{squarings 26 binary-lr}}S + {{multiplications 26 binary-lr}}M by "
                    "square-and-multiply: {{operations 26 binary-lr}} in all.")},
            {phrase("Naive method"), phrase("naive|naive method"),
             phrase("Start at g, and multiply by g again and again. That takes e − 1 multiplications, which "
                    "is hopeless for a long exponent."),
             phrase("g^{26} takes {{operations 26 naive}} multiplications.")},
            {phrase("Square-and-multiply"),
             phrase("square and multiply|binary method*|binary, left to right"),
             phrase("The binary method. Write e in binary, and start at g for its leftmost bit. For each "
                    "further bit, square; if the bit is 1, also multiply by g."),
             phrase("13 = {{binary 13}}_{2} gives the steps {{letters 13 binary-lr}}: g, g^{2}, g^{3}, "
                    "g^{6}, g^{12}, g^{13}.")},
            {phrase("Binary, right to left"),
             phrase("binary, right to left|right-to-left binary method|running square"),
             phrase("The other binary method. Squaring again and again gives g, g^{2}, g^{4}, g^{8} and so "
                    "on, one power for each bit. Those whose bit is 1 are multiplied together."),
             phrase("13 = {{binary 13}}_{2}, so g^{13} = g^{1} · g^{4} · g^{8}.")},
            {phrase("Pseudocode, ←"), phrase("pseudocode|C ←"),
             phrase("A method written as numbered lines, to be followed by hand. The arrow ← means "
                    "“becomes”: work out the right side, and keep it under the name on the left. C holds the "
                    "result so far."),
             phrase("If C is 5, then C ← C^{2} makes it {{value 5^2}}.")},
            {phrase("Variable, register"), phrase("variables|register*"),
             phrase("A named place that holds one number while a method runs, such as C. To load it is to "
                    "copy its first value into it, which costs nothing."),
             phrase("C ← g loads C with the base.")},
            {phrase("Lookup table, T[v]"), phrase("lookup table*|table entr*|T["),
             phrase("Small powers of g that are made first and kept: the entry T[v] holds g^{v}. One "
                    "multiplication by an entry then deals with several bits of the exponent at once."),
             phrase("For g = 2 and n = 11, T[5] = 2^{5} mod 11 = {{power 2 5 11}}.")},
            {phrase("Reduced table"), phrase("reduced table*|full table*"),
             phrase("A full table holds every entry that some exponent could need. A reduced table holds "
                    "only those that this exponent needs, and those on the way to them."),
             phrase("With m = 8, g^{146} takes {{operations 146 m-ary:m=8}} operations with a full table, "
                    "and {{operations 146 m-ary:m=8,table=reduced}} with a reduced one.")},
            {phrase("Scan"), phrase("scan|scans|scanning"),
             phrase("The main part of a method, after its table is built: it goes through the exponent's "
                    "bits, digits or windows, one by one."),
             phrase("The scan of 13 = {{binary 13}}_{2} visits {{bits 13}} bits.")},
            {phrase("m-ary method"), phrase("m-ary|m-ary method*"),
             phrase("Writes e in radix m, and stores g^{v} for every digit v. For each digit it raises the "
                    "result so far to the power m, and multiplies by that digit's entry. Some books say "
                    "k-ary, for m = 2^{k}."),
             phrase("With m = 4, 250 is cut into {{windows 250 m-ary:m=4}}.")},
            {phrase("Modified m-ary method"), phrase("modified m-ary|odd part*"),
             phrase("The m-ary method with only the odd powers in its table. An even digit is an odd number "
                    "u, its odd part, times 2^{h}. So multiply by g^{u} first, and do the digit's last h "
                    "squarings after that."),
             phrase("The digit {{value 3*2}} is 3 · 2^{1}: multiply by g^{3}, and then square once.")},
            {phrase("Window, width w"), phrase("window|windows|width w"),
             phrase("Neighbouring bits of the exponent that are read together as one number. A window costs "
                    "a squaring for each of its bits, but one multiplication at most. The width w is the "
                    "most bits that a nonzero window may have."),
             phrase("The window {{binary 5}} has the value 5: square three times, and multiply by g^{5}.")},
            {phrase("Constant-length nonzero windows, CLNW"), phrase("clnw|constant window*"),
             phrase("Read e from the right, and skip zeros. Each 1 starts a window of w bits. So every "
                    "nonzero window is odd, and the table needs only odd powers."),
             phrase("With w = 3, {{binary 1437}} is cut into {{windows 1437 clnw:width=3}}.")},
            {phrase("Variable-length nonzero windows, VLNW"),
             phrase("vlnw|variable window*|closing zeros|zeros z"),
             phrase("Skip zeros. A 1 starts a window, which grows until it has w bits or until z zeros in a "
                    "row come next. Any zeros at its end are given back, so it begins and ends in 1."),
             phrase(
                 "With w = 4 and z = 2, {{binary 155}} is cut into {{windows 155 vlnw:width=4,zeros=2}}.")},
            {phrase("Sliding window"), phrase("sliding window*|sliding"),
             phrase(
                 "Read e from the left, and skip zeros. At a 1, take up to w bits, and give back any zeros "
                 "at their end. So every nonzero window is odd, and the table needs only odd powers."),
             phrase("With w = 3, {{binary 215}} is cut into {{windows 215 sliding:width=3}}.")},
            {phrase("Signed digits, NAF"), phrase("signed digit*|naf|non-adjacent form"),
             phrase("Digits that may be negative, so that fewer of them are nonzero. In the non-adjacent "
                    "form (NAF), no two nonzero digits are neighbours. A negative digit multiplies by a "
                    "power of the inverse of g."),
             phrase("15 = {{binary 15}}_{2} is also 16 − 1, so g^{15} = g^{16} · g^{−1}.")},
            {phrase("Fixed base, store, bucket"), phrase("fixed base|bucket*"),
             phrase("If one g serves many exponents, a power of g is made once for each place of the "
                    "exponent, and kept in a store. The stored powers whose places hold the same digit form "
                    "a bucket, and are handled together."),
             phrase("With g, g^{10} and g^{100} in store, g^{{{value 2*(100+1)}}} = (g^{100} · g)^{2}.")},
            {phrase("Simultaneous powers"), phrase("simultaneous|shamir's trick"),
             phrase("Also called Shamir's trick. A product of several powers is made in one scan, so that "
                    "they all share their squarings."),
             phrase("a^{2} · b^{2} = (a · b)^{2} needs one squaring in place of two.")},
            {phrase("Depth"), phrase("depth|depths"),
             phrase("The longest run of operations in which each needs the result of the one before. With "
                    "several multipliers working at once, the depth sets the time, and not the count."),
             phrase("From the right, g^{26} takes {{operations 26 binary-rl}} operations, at depth {{depth "
                    "26 binary-rl}}.")},
            {phrase("Addition chain"), phrase("addition chain*"),
             phrase("A list from 1 to e in which each number is the sum of two earlier ones, or twice an "
                    "earlier one. Multiplying powers adds their exponents, so each sum is one operation on "
                    "the way to g^{e}."),
             phrase("{{chain 14}} reaches 14 in {{chain-length 14}} steps.")},
            {phrase("Star chain"), phrase("star chain*"),
             phrase("An addition chain in which every sum uses the number just before it."),
             phrase("In 1, 2, 3, 5 the sums are 1 + 1, 2 + 1 and 3 + 2.")},
            {phrase("Factor method"), phrase("factor method*"),
             phrase("Makes a chain for a product from chains for its factors: raise g to one factor, and "
                    "raise the result to the other. For a prime e, reach e − 1 and multiply by g."),
             formula("(g^{3})^{5} = g^{{{value 3*5}}}")},
            {phrase("Power tree"), phrase("power tree*"),
             phrase("A tree that holds each number once, with 1 at its root. Under a number hang its sums "
                    "with the numbers on its own path, unless the tree has them already. Each path is a "
                    "short addition chain."),
             phrase("Under the path 1, 2, 3 hang 3 + 2 = {{value 3+2}} and 3 + 3 = {{value 3+3}}.")},
            {phrase("Lower bound"), phrase("lower bound*|upper bound*"),
             phrase("A number of steps that no chain can go below. An upper bound is a number of steps that "
                    "is known to be enough."),
             phrase("A step at most doubles, so 3 steps reach only {{value 2^3}}, and 15 needs more.")},
        }};
}

} // namespace expound::ui
