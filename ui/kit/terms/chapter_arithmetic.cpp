#include "ui/kit/terms/chapters.h"

namespace expound::ui {

GlossaryChapter termsOfArithmetic()
{
    return {
        phrase("Inside one multiplication"),
        {
            {phrase("Schoolbook multiplication"), phrase("schoolbook*|digit multiplication*"),
             phrase("Long multiplication as on paper: every digit of one number times every digit of the "
                    "other. Its cost is counted in such digit multiplications. A processor does the same "
                    "with much larger digits, called words."),
             phrase("274 · 47 takes 3 · 2 = {{value 3*2}} digit multiplications.")},
            {phrase("Carry"), phrase("carry*"),
             phrase("The part of a column's total that does not fit into one digit. It is added to the next "
                    "column on the left."),
             phrase("7 + 8 = {{value 7+8}}: write {{remainder 7+8 10}}, and carry 1.")},
            {phrase("Karatsuba multiplication"), formula("karatsuba"),
             phrase("Splits both numbers into halves, and gets their product from three products of halves "
                    "in place of four. Splitting again and again saves much on long numbers."),
             phrase("Two numbers of 4 digits take 3 · 3 = {{value 3*3}} digit multiplications in place of "
                    "{{value 4*4}}.")},
            {phrase("Reduction"), phrase("reduction*|reducing|back end*"),
             phrase("Replacing a number by its remainder modulo n. It is done after every product, so that "
                    "the numbers stay small. Division is the plain way to do it; Barrett's and Montgomery's "
                    "ways avoid dividing by n each time."),
             phrase("Modulo 97, 68 · 57 = {{value 68*57}} is reduced to {{remainder 68*57 97}}.")},
            {phrase("Barrett reduction, μ"), phrase("barrett|barrett reduction|μ|reciprocal"),
             phrase("Divides by N only once, to get μ (“mu”): a scaled copy of 1/N, the reciprocal of N. "
                    "After that, multiplying by μ estimates any quotient, and at most two more subtractions "
                    "of N correct the remainder."),
             phrase("For N = 97, μ = ⌊10000/97⌋ = 103, since 103 · 97 = {{value 103*97}}.")},
            {phrase("Montgomery form, R"),
             phrase("montgomery form*|montgomery residue*|montgomery's residue*"),
             phrase("The number x held as x · R mod N, which is also called its Montgomery residue. R is a "
                    "power of the radix that is larger than N and shares no factor with it. Products in this "
                    "form are reduced without dividing by N."),
             phrase("With N = 97 and R = 100, 5 is held as 500 mod 97 = {{remainder 500 97}}.")},
            {phrase("Montgomery reduction, REDC"),
             phrase("montgomery reduction|montgomery's reduction|montgomery product*|redc|montgomery"),
             phrase("Divides a number by R modulo N. It adds a multiple of N that turns the last digits to "
                    "0, which changes nothing modulo N, and then drops those zeros."),
             phrase("With N = 97 and R = 100: 1234 + 78 · 97 = {{value 1234+78*97}}, and the two zeros are "
                    "dropped.")},
            {phrase("Montgomery's N′"), formula("N′"),
             phrase("Said “N prime”. It is the digit for which N · N′ + 1 ends in 0. Multiply a number's "
                    "last digit by N′, and keep the last digit of that: adding N so many times makes the "
                    "number end in 0."),
             phrase("For N = 97 in radix 10, N′ = {{inverse -97 10}}, since 97 · 7 + 1 = {{value 97*7+1}}.")},
            {phrase("Final subtraction"), phrase("final subtraction*"),
             phrase("Montgomery reduction ends below 2N, so N must sometimes be subtracted once more. That "
                    "takes extra time for some numbers only, which can give a secret away."),
             phrase("With N = 97, the result 105 becomes {{value 105-97}}, but 88 stays.")},
        }};
}

} // namespace expound::ui
