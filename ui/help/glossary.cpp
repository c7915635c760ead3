#include "ui/help/general_help.h"

namespace expound::ui {

HelpTopic glossary()
{
    return {
        phrase("Glossary"),
        {},
        {
            {phrase("Addition chain"), phrase("A list from 1 to e in which each number is the sum of two "
                                              "earlier ones. Each sum is one operation on the powers.")},
            {phrase("Back end"), phrase("The way in which each product is reduced modulo n.")},
            {phrase("Barrett reduction"),
             phrase("Replaces the division by n with multiplications by a stored reciprocal.")},
            {phrase("Blinding"),
             phrase("Mixing a random number into the base or the exponent, so that no two runs are alike.")},
            {phrase("Counted"),
             phrase("Taken from the operations themselves. It is the same on every computer.")},
            {phrase("CRT"), phrase("The Chinese remainder theorem. It joins results modulo p and modulo q "
                                   "into one modulo pq.")},
            {phrase("Depth"),
             phrase("The most operations that must follow one another, however many multipliers there are.")},
            {phrase("Dummy"),
             phrase("An operation whose result is thrown away. It only makes every run look alike.")},
            {phrase("Extrapolated"),
             phrase("Too slow to run, so one operation was timed and multiplied by the count.")},
            {phrase("Fixed base"),
             phrase("A base that is used again and again, so that its powers are worth storing.")},
            {phrase("Lookup table"), phrase("Small powers of g, made before the scan, so that a whole window "
                                            "takes one multiplication.")},
            {phrase("Measured"),
             phrase("Timed on a real computer. Only ratios within one run carry over to another.")},
            {phrase("Montgomery ladder"), phrase("A method that does one squaring and one multiplication for "
                                                 "every bit, whatever its value.")},
            {phrase("Montgomery reduction"), phrase("Holds x as x · R mod n, for a power R of the radix. "
                                                    "Reducing then needs shifts, and no division.")},
            {phrase("Multiplication (M)"),
             phrase("The product of two different powers, modulo n. It adds their exponents.")},
            {formula("NAF"), phrase("The non-adjacent form: an exponent in signed digits, of which no two "
                                    "neighbours are both nonzero.")},
            {phrase("Power trace"),
             phrase("What a device draws over time. Different operations draw differently.")},
            {phrase("Published"), phrase("Taken from a paper, which is named beside it.")},
            {phrase("Scan"),
             phrase("The pass over the exponent's bits or windows, after the table is built.")},
            {phrase("Side channel"),
             phrase("Anything but the result that depends on a secret, such as time or power.")},
            {phrase("Simulated"),
             phrase(
                 "From the model of a toy device. It shows a principle, and says nothing of any real chip.")},
            {phrase("Squaring (S)"), phrase("A power times itself, modulo n. It doubles the exponent.")},
            {phrase("Window"), phrase("Neighbouring bits of the exponent that are handled together. Its "
                                      "width w is the most bits that it may have.")},
            {phrase("Witness"), phrase("A base that proves a number composite.")},
            {formula("φ, λ"), phrase("For n = pq, φ is (p − 1)(q − 1), and λ the least common multiple of "
                                     "those two. The private d is the inverse of e modulo either.")},
        }};
}

} // namespace expound::ui
