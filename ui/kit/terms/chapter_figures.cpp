#include "ui/kit/terms/chapters.h"

namespace expound::ui {

GlossaryChapter termsOfFigures()
{
    return {
        phrase("Where a figure comes from"),
        {
            {phrase("Counted"), phrase("counted*"),
             phrase("Found by counting the operations that a method does. It is the same on every computer."),
             phrase("Square-and-multiply always takes {{operations 26 binary-lr}} operations for g^{26}.")},
            {phrase("Measured"), phrase("measured|measurement*"),
             phrase("Timed with a clock on a real computer. Times differ between computers and between runs, "
                    "so compare only those that were taken together."),
             phrase("Times are given in ms, thousandths of a second, or in µs, millionths.")},
            {phrase("Extrapolated"), phrase("extrapolat*"),
             phrase("Too slow to run, so one operation was timed, and that time was multiplied by the number "
                    "of operations."),
             phrase("At 2 µs each, 500 operations would take {{value 2*500}} µs.")},
            {phrase("Simulated"), phrase("simulated|simulation*"),
             phrase("Computed from a model of a small device. It shows a principle, and says nothing about "
                    "any real chip."),
             phrase("Every power trace in Expound is simulated.")},
            {phrase("Published"), phrase("published*"),
             phrase("Taken from a paper or a thesis, whose author is named beside it."),
             phrase("Güner's times were measured on another computer, so only their ratios are compared.")},
            {phrase("Mean, median"), phrase("median*|mean cost*"),
             phrase("The mean of some values is their sum divided by how many they are. The median is the "
                    "middle one in order of size, so a single slow run hardly moves it."),
             phrase("3 + 4 + 20 = {{value 3+4+20}}, so these three have the mean 9. Their median is 4.")},
            {phrase("Standard deviation, σ"), phrase("σ|standard deviation*"),
             phrase("σ, said “sigma”, tells how far values typically lie from their mean."),
             phrase("9, 10 and 11 have a small σ. 0, 10 and 20 have the same mean, and ten times that σ.")},
            {phrase("Tuned, GMP, OpenSSL"), phrase("tuned|gmp|openssl"),
             phrase(
                 "Tuned is Expound's fastest Montgomery reduction, written for this kind of processor. GMP "
                 "and OpenSSL are widely used libraries of code for long numbers and for cryptography."),
             phrase("All three give 5^{26} mod 391 = {{power 5 26 391}}; only their times differ.")},
        }};
}

} // namespace expound::ui
