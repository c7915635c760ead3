#include "ui/kit/terms/chapters.h"

namespace expound::ui {

GlossaryChapter termsOfNumbers()
{
    return {
        phrase("Numbers and remainders"),
        {
            {phrase("Power, exponentiation"), phrase("exponentiation*|base g|exponent e"),
             phrase("In the power g^{e}, the base g is used as a factor e times, and e is the exponent. "
                    "Modular exponentiation finds the remainder of that power on division by n."),
             phrase("3^{4} = 3 · 3 · 3 · 3 = {{value 3^4}}, and 3^{4} mod 7 = {{power 3 4 7}}.")},
            {phrase("Modulus, mod, modulo"), phrase("modulus|moduli|modulo|mod"),
             phrase("a mod n is the remainder when a is divided by n, and n is called the modulus. To work "
                    "modulo n is to keep only such remainders, from 0 to n − 1."),
             phrase("17 mod 5 = {{remainder 17 5}}, since 17 − 3 · 5 = {{value 17-3*5}}.")},
            {phrase("Quotient, ⌊ ⌋"), phrase("quotient*|⌊"),
             phrase("How many whole times one number fits into another. The brackets ⌊ ⌋ mean “round down”, "
                    "so the quotient of a by n is ⌊a/n⌋."),
             phrase("⌊17/5⌋ = 3, since 3 · 5 = {{value 3*5}} fits into 17. The remainder is {{remainder 17 "
                    "5}}.")},
            {phrase("Congruent, ≡"), phrase("congruen*|≡"),
             phrase("a ≡ b modulo n says that a and b leave the same remainder on division by n. In a sum or "
                    "a product, either may then stand in for the other."),
             phrase("Modulo 5, 17 ≡ {{remainder 17 5}} and −1 ≡ {{remainder -1 5}}.")},
            {phrase("Residue"), phrase("residue*"),
             phrase("Another word for a remainder modulo n. For a Montgomery residue, see Montgomery form."),
             phrase("Modulo 7, the residue of 30 is {{remainder 30 7}}.")},
            {phrase("Radix, base"), phrase("radix|radices"),
             phrase("How many different digits a way of writing numbers has: 10 in decimal, 2 in binary. "
                    "Each place is worth that many times the place to its right. A small lowered number "
                    "gives the radix."),
             formula("32_{4} = 3 · 4 + 2 = {{value 3*4+2}}")},
            {phrase("Bit"), phrase("bit|bits"),
             phrase("One digit of a number written in binary: 0 or 1. From the right, the bits are worth 1, "
                    "2, 4, 8 and so on. The top bit is the leftmost, which is worth most."),
             formula("13 = 8 + 4 + 1 = {{binary 13}}_{2}")},
            {phrase("Binary"), phrase("binary*"),
             phrase("Written with the digits 0 and 1 only. The binary method is square-and-multiply, which "
                    "reads the exponent in this form."),
             formula("26 = 16 + 8 + 2 = {{binary 26}}_{2}")},
            {phrase("Byte"), phrase("byte|bytes"),
             phrase("Eight bits, which hold a number from 0 to 255. Texts and files are rows of bytes."),
             phrase("The letter A is kept as the byte 65 = 0{{binary 65}}_{2}.")},
            {phrase("Hexadecimal"), phrase("hexadecimal|hex"),
             phrase("Radix 16, in which the letters a to f are the digits 10 to 15. It is marked by 0x in "
                    "front. Two such digits make one byte."),
             formula("0x2a = 2 · 16 + 10 = {{value 0x2a}}")},
            {phrase("Logarithm, log_{2}"), phrase("logarithm*|log2"),
             phrase("log_{2} x is the exponent that 2 needs to give x. It is about the number of bits of x."),
             phrase("2^{10} = {{value 2^10}}, so log_{2} {{value 2^10}} = 10.")},
            {phrase("Prime, composite"), phrase("prime|primes|composite*"),
             phrase("A prime is a whole number above 1 that only 1 and itself divide. Every other whole "
                    "number above 1 is composite: it is a product of primes."),
             phrase("17 and 23 are prime, and 17 · 23 = {{value 17*23}} is composite.")},
            {phrase("Factoring"), phrase("factoring|factored|factoris*"),
             phrase("Finding the primes whose product is a given number. Nobody knows a quick way for the "
                    "numbers of 2048 bits that RSA uses."),
             phrase("To factor {{value 61*53}} is to find 61 and 53.")},
            {phrase("Greatest common divisor, gcd"), phrase("greatest common divisor*|gcd"),
             phrase("The largest number that divides both of two numbers."),
             phrase("2 · 6 = {{value 2*6}} and 3 · 6 = {{value 3*6}} have the gcd 6.")},
            {phrase("Coprime"), phrase("coprime|relatively prime"),
             phrase("Two numbers are coprime if they share no factor but 1, so that their gcd is 1. Neither "
                    "need be prime."),
             phrase("2 · 2 · 2 = {{value 2*2*2}} and 3 · 5 = {{value 3*5}} are coprime.")},
            {phrase("Least common multiple, lcm"), phrase("least common multiple*|lcm"),
             phrase("The smallest positive number that both of two numbers divide."),
             phrase("lcm(4, 6) = 3 · 4 = 2 · 6 = {{value 2*6}}")},
            {phrase("Inverse, a^{−1}"), phrase("inverse*|inversion*|invert*"),
             phrase("The inverse of a modulo n is the number x with a · x mod n = 1. Multiplying by it "
                    "undoes multiplying by a. It exists only if a and n share no factor. Finding it is an "
                    "inversion (I)."),
             phrase("Modulo 7 the inverse of 3 is {{inverse 3 7}}, since 3 · {{inverse 3 7}} mod 7 = 1.")},
            {phrase("Euclid's algorithm"), phrase("euclid's algorithm|euclid"),
             phrase("Finds the gcd of two numbers. Divide the larger by the smaller, and put the remainder "
                    "in the larger one's place. Repeat until the remainder is 0: the last remainder before "
                    "that is the gcd."),
             phrase("30 mod 18 = {{remainder 30 18}}, 18 mod 12 = {{remainder 18 12}} and 12 mod 6 = "
                    "{{remainder 12 6}}, so gcd(30, 18) = {{remainder 18 12}}.")},
            {phrase("Extended Euclid, Bézout"), phrase("extended euclid*|bézout|coefficient*"),
             phrase("Euclid's algorithm, which also keeps each remainder in the form s · a + t · b. It ends "
                    "with the coefficients s and t that give the gcd. If the gcd is 1, then s is the inverse "
                    "of a modulo b."),
             phrase("5 · 3 − 2 · 7 = {{value 5*3-2*7}}, so the inverse of 3 modulo 7 is {{inverse 3 7}}.")},
            {phrase("Fermat's little theorem"), phrase("fermat's little theorem|fermat's theorem"),
             phrase("If p is prime and does not divide a, then a^{p−1} mod p = 1. So the powers of a repeat "
                    "every p − 1 steps."),
             formula("3^{6} mod 7 = {{power 3 6 7}}")},
            {phrase("Euler's totient, φ"), phrase("φ|totient|euler's theorem"),
             phrase("φ(n), said “phi”, counts the numbers from 1 to n that share no factor with n. For two "
                    "different primes, φ(p · q) = (p − 1)(q − 1). Euler's theorem says that a^{φ} mod n = 1 "
                    "for each such number a."),
             phrase("φ(15) = 2 · 4 = {{value 2*4}}, and 7^{8} mod 15 = {{power 7 8 15}}.")},
            {phrase("Carmichael's function, λ"), phrase("λ|carmichael's function"),
             phrase("λ(n), said “lambda”, is the smallest positive exponent that turns every number coprime "
                    "to n into 1 modulo n. For n = p · q it is lcm(p − 1, q − 1). RSA may use it in place of "
                    "φ, which often gives a smaller d."),
             phrase("λ(15) = lcm(2, 4) = 4, and 7^{4} mod 15 = {{power 7 4 15}}.")},
            {phrase("Chinese remainder theorem, CRT"),
             phrase("chinese remainder theorem|chinese remainder*|crt|garner"),
             phrase("If p and q share no factor, a number below p · q is fixed by its remainders modulo p "
                    "and modulo q. Garner's formula rebuilds it from them. So RSA can decrypt by two small "
                    "powers in place of a large one."),
             phrase("Below 15, only 8 leaves {{remainder 8 3}} modulo 3 and {{remainder 8 5}} modulo 5.")},
        }};
}

} // namespace expound::ui
