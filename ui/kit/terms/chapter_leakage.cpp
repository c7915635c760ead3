#include "ui/kit/terms/chapters.h"

namespace expound::ui {

GlossaryChapter termsOfLeakage()
{
    return {
        phrase("What a device leaks"),
        {
            {phrase("Side channel, leakage"), phrase("side channel*|leakage|leak|leaks"),
             phrase("Something other than its result by which a device gives away, or leaks, a secret: the "
                    "time that it takes, or the electric power that it draws."),
             phrase("Square-and-multiply works longer on {{binary 15}}_{2} than on {{binary 8}}_{2}: "
                    "{{operations 15 binary-lr}} operations against {{operations 8 binary-lr}}.")},
            {phrase("Power trace, sample"), phrase("power trace*|trace|traces|sample|samples"),
             phrase("A graph of the electric power that a device draws during one run. It is made of "
                    "samples: single readings, taken at even steps of time."),
             phrase("The trace rises while the device squares or multiplies, and falls in between.")},
            {phrase("Burst"), phrase("burst|bursts"),
             phrase("A stretch of high power in a trace, made by one operation. On the simulated device a "
                    "squaring makes a short burst, and a multiplication a long one."),
             phrase("Short, long, short reads as S, M, S.")},
            {phrase("Noise"), phrase("noise|noisy"),
             phrase("Random errors in a measurement, which have nothing to do with the secret. Averaging "
                    "many runs weakens them."),
             phrase("The mean of {{value 10*10}} runs has a tenth of the noise of one.")},
            {phrase("Simple power analysis, SPA"), phrase("simple power analysis|simple power|spa"),
             phrase("Reading the exponent from a single trace. In square-and-multiply, S alone is a 0, and S "
                    "followed by M is a 1. The leftmost 1 makes no burst."),
             phrase("{{letters 26 binary-lr}} spells {{binary 26}}_{2}.")},
            {phrase("Hamming weight"), phrase("hamming weight*"),
             phrase("How many of a number's bits are 1. The simulated device draws more power for a result "
                    "with more of them."),
             phrase("13 = {{binary 13}}_{2} has the weight {{ones 13}}.")},
            {phrase("Correlation"), phrase("correlat*"),
             phrase("A score from −1 to 1 for how well two lists of numbers rise and fall together. An "
                    "attacker guesses a bit of the key, predicts the power of many runs, and keeps the guess "
                    "that matches the traces best."),
             phrase("1, 2, 3 and 10, 20, 30 have the correlation 1. Unrelated lists score near 0.")},
            {phrase("Timing attack, tick"), phrase("timing attack*|timing analysis|tick|ticks"),
             phrase("Finding a key from nothing but how long many runs take. The simulated device counts its "
                    "time in ticks of its own clock."),
             phrase("If the runs for which a guess predicts a final subtraction are slower, that guess is "
                    "right.")},
            {phrase("Welch's t-test"), phrase("t-test*|welch's t"),
             phrase("Asks whether two groups of traces differ by more than noise would explain. It shows "
                    "that something leaks, but finds no key."),
             phrase("A score t above 4.5, or below −4.5, counts as a leak.")},
            {phrase("Dummy operation"), phrase("dummy|dummies|always multiply"),
             phrase("An operation whose result is not needed. The method Always multiply does one for each 0 "
                    "bit, so that a 0 looks like a 1 from outside."),
             phrase("For {{binary 9}}_{2}, the steps {{letters 9 binary-lr}} become SMSMSM.")},
            {phrase("Montgomery ladder"), phrase("montgomery ladder|montgomery's ladder|ladder|rung*"),
             phrase("A method that keeps two neighbouring powers, its rungs R_{0} = g^{x} and R_{1} = "
                    "g^{x+1}. For every bit it multiplies the two and squares one of them, so a 0 and a 1 "
                    "take the same steps."),
             phrase("From g^{3} and g^{4}, a 0 leads to g^{6} and g^{7}, and a 1 to g^{7} and g^{8}.")},
            {phrase("Fixed window"), phrase("fixed window*"),
             phrase("The m-ary method, which here multiplies even for a zero digit, by T[0] = 1. Every "
                    "exponent of one length then takes the same steps."),
             phrase("With w = 2, every digit after the first takes S, S, M.")},
            {phrase("Constant time"), phrase("constant time*"),
             phrase("Written so that the time taken does not depend on any secret. It stops timing attacks, "
                    "but does not hide the power that is drawn."),
             phrase(
                 "The final subtraction is always computed, and its result is kept only when it is needed.")},
            {phrase("Blinding"), phrase("blinding|blinded|base blinding|exponent blinding"),
             phrase(
                 "Mixing a fresh random number into the base or the exponent, in a way that leaves the final "
                 "result the same. An attacker can then no longer predict the numbers inside the device."),
             phrase("For n = 33, φ = 20 may be added to d = 7: 31^{7} mod 33 = {{power 31 7 33}}, and "
                    "31^{27} mod 33 = {{power 31 27 33}}.")},
        }};
}

} // namespace expound::ui
