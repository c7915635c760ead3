#include "engine/rsa/key.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace expound::test {
namespace {

class KeyTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreRealAndRepeat()
    {
        for (const int bits : {512, 513, 1000, 2048}) {
            const RsaKey key = predictableKey(bits, 7);
            QCOMPARE(bitLength(key.n), bits);
            QCOMPARE(key.primes[0] * key.primes[1], key.n);
            for (const Integer& p : key.primes) {
                QVERIFY(mpz_probab_prime_p(raw(p), 30) > 0);
                QCOMPARE(key.d * 65537 % (p - 1), Integer(1));
            }
            QCOMPARE(predictableKey(bits, 7).n, key.n);
            QVERIFY(predictableKey(bits, 8).n != key.n);
        }
        VERIFY_CONTAINS(refusalOf([] { predictableKey(8193, 1); }), "8192");
    }

    /// The strong pseudoprimes to base 2 are OEIS A001262.
    void millerRabinIsFooledOnlyByTheKnownNumbers()
    {
        QList<int> fooled;
        for (Integer n = 5; n < 10'000; n += 2) {
            const bool isPrime = mpz_probab_prime_p(raw(n), 30) > 0;
            if (passesMillerRabin(n, 2) != isPrime) {
                fooled += n.convert_to<int>();
            }
        }
        QCOMPARE(fooled, QList({2047, 3277, 4033, 4681, 8321}));
    }

    void generationCanBeCancelled()
    {
        const std::stop_source stop;
        const Progress progress{stop.get_token(), [source = stop](double) mutable { source.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, predictableKey(8192, 1, progress));
    }
};

const Suite<KeyTest> suite;

} // namespace

} // namespace expound::test

#include "key_test.moc"
