#include "ui/kit/terms/chapters.h"

namespace expound::ui {

GlossaryChapter termsOfLetters()
{
    return {
        phrase("Letters"),
        {
            {formula("g, e, n"),
             {},
             phrase("The base, the exponent and the modulus of the power g^{e} mod n. The Arithmetic page "
                    "writes the modulus as N."),
             phrase("In 5^{26} mod 391, g = 5, e = 26 and n = 391.")},
            {formula("C, Q"),
             {},
             phrase("C holds the result so far, and ends as g^{e} mod n. Q is the power that the "
                    "right-to-left method keeps squaring."),
             phrase("For e = 5 from the left, C is g, g^{2}, g^{4} and then g^{5}.")},
            {formula("k, m, w, z"),
             {},
             phrase("k is the number of bits of e, m the radix of the m-ary method, and w the width of a "
                    "window. In VLNW, z zeros in a row close a window."),
             phrase("e = 250 has k = {{bits 250}}. Digits of w = 3 bits mean m = 2^{3} = {{value 2^3}}.")},
            {formula("p, q, d, m, c, s"),
             {},
             phrase("In RSA, p and q are the secret primes, and d is the private exponent. m is the message, "
                    "c its ciphertext, and s its signature."),
             formula("n = p · q, c = m^{e} mod n, s = m^{d} mod n")},
        }};
}

} // namespace expound::ui
