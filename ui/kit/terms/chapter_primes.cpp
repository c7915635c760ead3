#include "ui/kit/terms/chapters.h"

namespace expound::ui {

GlossaryChapter termsOfPrimes()
{
    return {
        phrase("Testing for primes"),
        {
            {phrase("Prime test, probably prime"),
             phrase("prime test*|primality test*|probably prime|probable prime*"),
             phrase("A test tries, for some base a, a rule that every prime obeys. One try is a round. A "
                    "number that breaks the rule is certainly composite; one that passes many rounds is "
                    "probably prime."),
             phrase("A composite passes 3 random rounds of Miller–Rabin with a chance of at most 1 in "
                    "{{value 4^3}}.")},
            {phrase("Fermat test"), phrase("fermat test|fermat's test"),
             phrase("Computes a^{N−1} mod N for a base a from 2 to N − 2. For a prime N that is always 1, so "
                    "any other result proves N composite."),
             phrase("2^{8} mod 9 = {{power 2 8 9}}, so 9 is composite.")},
            {phrase("Witness"), phrase("witness*"),
             phrase("A base for which a number fails a prime test. One witness proves that the number is "
                    "composite."),
             phrase("2 is a witness for 9, since 2^{8} mod 9 = {{power 2 8 9}}, and not 1.")},
            {phrase("Liar"), phrase("liar|liars"),
             phrase("A base for which a composite number passes a prime test, as if it were prime."),
             phrase("In the Fermat test 4 is a liar for 15, since 4^{14} mod 15 = {{power 4 14 15}}.")},
            {phrase("Carmichael number"), phrase("carmichael number*"),
             phrase("A composite number that passes the Fermat test for every base that shares no factor "
                    "with it."),
             phrase("3 · 11 · 17 = {{value 3*11*17}}, and yet 2^{560} mod 561 = {{power 2 560 561}}.")},
            {phrase("Miller–Rabin test"), formula("miller rabin"),
             phrase("The Fermat test, which also watches the last squarings on the way to a^{N−1}. Modulo a "
                    "prime, only 1 and −1 square to 1. So if any other number does, N is composite."),
             phrase("67^{2} mod 561 = {{power 67 2 561}}, so 561 is composite.")},
            {phrase("Jacobi symbol, (a/N)"), phrase("jacobi symbol*|(a/n)|reciprocity"),
             phrase("A value of 1, −1 or 0, and not a fraction. For a prime N it is 0 if N divides a, 1 if a "
                    "is some other square modulo N, and otherwise −1. Rules such as reciprocity, which swaps "
                    "a and N, find it without factoring N."),
             phrase("(2/7) = 1, since 3^{2} mod 7 = {{power 3 2 7}}.")},
            {phrase("Solovay–Strassen test"), formula("solovay strassen"),
             phrase("Computes a^{(N−1)/2} mod N and the Jacobi symbol (a/N). For a prime N the two agree "
                    "modulo N, so a difference proves N composite."),
             phrase("2^{7} mod 15 = {{power 2 7 15}}, but (2/15) = 1, so 15 is composite.")},
            {phrase("Sieve, candidate"), phrase("sieve*|candidate*"),
             phrase("A candidate is an odd number that is tried in the search for a prime. The sieve divides "
                    "it by small primes first, which throws out most composites before the costly test."),
             phrase("1001 mod 7 = {{remainder 1001 7}}, so 1001 needs no test.")},
        }};
}

} // namespace expound::ui
