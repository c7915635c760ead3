#include "engine/labs/walkthrough/primality.h"
#include "engine/labs/walkthrough/topics.h"
#include "engine/power/core/number_parser.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <set>

namespace expound::test {
namespace {

/// Mostly the extreme digits, which the rare branches need.
Integer lumpyInRadix(int digits, Digit radix, Random& random)
{
    Integer x = 0;
    for (int i = 0; i < digits; ++i) {
        x = x * radix + std::array<Digit, 5>{0, radix - 1, radix / 2, radix / 2 - 1,
                                             random.word() % radix}[random.word() % 5];
    }
    return x;
}

/// Runs walks, and notes the lines that they reach.
struct Walker {
    std::set<std::string> lines;

    Walkthrough walk(const char* topic, const Operands& operands, Digit radix = 10)
    {
        Walkthrough done = findTopic(topic).run(operands, radix);
        for (const Walkthrough::Step& step : done.steps) {
            lines.insert(step.line->code.plain());
        }
        return done;
    }

    Integer operator()(const char* topic, const Operands& operands, Digit radix = 10)
    {
        return std::get<Integer>(walk(topic, operands, radix).result);
    }

    Primality test(const char* topic, const Operands& operands)
    {
        return std::get<Primality>(walk(topic, operands).result);
    }
};

class WalkTest : public QObject {
    Q_OBJECT

private slots:
    void knownWalks_data() { addCases("walks.tsv"); }
    void knownWalks()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, result);
        const QStringList words = arguments.section(" --radix ", 0, 0).split(' ');
        Operands operands;
        std::ranges::transform(words.mid(1), std::back_inserter(operands), integer);
        const Digit radix = arguments.contains("--radix") ? arguments.section(' ', -1).toUInt() : 10;
        QCOMPARE(
            QString::fromStdString(findTopic(words[0].toStdString()).run(operands, radix).resultForScripts()),
            result);
    }

    void digitAlgorithmsAgreeWithGmp()
    {
        for (const Digit radix :
             {Digit{2}, Digit{3}, Digit{10}, Digit{16}, Digit{65521}, mostRadix - 1, mostRadix}) {
            Random random(radix);
            Walker walk;
            for (int round = 0; round < (isSanitized ? 100 : 1500); ++round) {
                const Integer a = lumpyInRadix(round % 9, radix, random);
                const Integer b = lumpyInRadix(1 + round % 5, radix, random);
                QCOMPARE(walk("add", {a, b}, radix), a + b);
                QCOMPARE(walk("subtract", {a, b}, radix), a - b);
                QCOMPARE(walk("multiply", {a, b}, radix), a * b);
                QCOMPARE(walk("karatsuba", {a, b}, radix), a * b);
                const Integer n = b + 1;
                for (const char* topic : {"divide", "divide-doubling"}) {
                    const Walkthrough division = walk.walk(topic, {a, n}, radix);
                    QCOMPARE(std::get<Integer>(division.result), a / n);
                    QCOMPARE(*division.remainder, a % n);
                }
                const Integer r =
                    pow(Integer(radix), static_cast<unsigned>(DigitArithmetic(radix).digitsOf(n).size()));
                QCOMPARE(walk("barrett", {a % (r * r), n}, radix), a % (r * r) % n);
                if (gcd(n, Integer(radix)) == 1) {
                    QCOMPARE(walk("redc", {a % (n * r), n}, radix), a * inverse(r, n) % n);
                    QCOMPARE(walk("montgomery", {a, b, n}, radix), a * b % n);
                }
            }
            for (const char* rare : {"if that went below 0, add B back",
                                     "lower it while a third digit objects", "while X ≥ N: X ← X − N"}) {
                QVERIFY2(isSanitized || walk.lines.contains(rare),
                         qPrintable(QString("%1 in radix %2").arg(rare).arg(radix)));
            }
        }
    }

    void numberTheoryAgreesWithGmp()
    {
        Random random(1);
        Walker walk;
        for (int round = 0; round < 400; ++round) {
            const Integer a = random.upToBits(round % 70) - 5;
            const Integer n = random.upToBits(round % 50) | 1;
            QCOMPARE(walk("gcd", {a, n - 1}), gcd(a, n - 1));
            QCOMPARE(walk("jacobi", {a, n}), Integer(mpz_jacobi(raw(a), raw(n))));
            if (gcd(a, n) == 1) {
                QCOMPARE(walk("inverse", {a, n}), inverse(a, n));
            }
            QCOMPARE(walk("crt", {round, 2 + round % 2 * 9, 13, round % 37}),
                     gmpPower(round, round % 37, 26 + round % 2 * 117));
        }
    }

    void primalityTestsAgreeWithGmp()
    {
        Walker walk;
        for (Integer n = 2; n < (isSanitized ? 100 : 1200); ++n) {
            for (const char* topic : {"fermat", "solovay-strassen", "miller-rabin"}) {
                QCOMPARE(walk.test(topic, {n}), mpz_probab_prime_p(raw(n), 25) != 0 ? Primality::ProbablyPrime
                                                                                    : Primality::Composite);
            }
        }
        QCOMPARE(walk.test("fermat", {561, 2, 5, 7}), Primality::ProbablyPrime);
        QCOMPARE(walk.test("miller-rabin", {2047, 2}), Primality::ProbablyPrime);
        for (const int bits : {2, 3, 4, 17, 200}) {
            const Integer prime = walk("prime", {bits});
            QVERIFY(bitLength(prime) == bits && mpz_probab_prime_p(raw(prime), 25) != 0);
        }
        // φ(561) bases fool Fermat, and 10 are strong liars.
        const std::vector<int> passed = testsPassedByBase(561);
        QCOMPARE(std::ranges::count(passed, 0), 560 - 320);
        QCOMPARE(std::ranges::count(passed, 3), 10);
    }

    void brokenPreconditionsAreExplained()
    {
        const auto refusal = [](const char* topic, const Operands& operands) {
            return refusalOf([&] { findTopic(topic).run(operands); });
        };
        VERIFY_CONTAINS(refusal("divide", {5, 0}), "divisor of 1 or more");
        VERIFY_CONTAINS(refusal("redc", {5, 15}), "another radix, such as 2");
        VERIFY_CONTAINS(refusal("redc", {4700, 47}), "below N·R = 4700");
        VERIFY_CONTAINS(refusal("barrett", {10'000, 47}), "below 10⁴");
        VERIFY_CONTAINS(refusal("inverse", {6, 9}), "factor 3; try 7");
        VERIFY_CONTAINS(refusal("jacobi", {3, 8}), "odd");
        VERIFY_CONTAINS(refusal("add", {3}), "takes A B");
        for (const char* topic : {"multiply", "karatsuba", "divide", "divide-doubling", "redc"}) {
            VERIFY_CONTAINS(refusal(topic, {powerOfTwo(16'000), powerOfTwo(8000) + 1}), "larger radix");
        }
    }
};

const Suite<WalkTest> walkSuite;

} // namespace

} // namespace expound::test

#include "walk_test.moc"
