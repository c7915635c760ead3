// Montgomery multiplication on AVX-512 IFMA, which multiplies eight pairs of
// 52-bit digits at once and adds the lower or the upper halves of the products
// to eight 64-bit lanes.
//
// The whole sum stays in registers. For each digit of b it gains a·b[i], and
// the multiple of n that clears its lowest digit, and then moves down one lane.
// Carries wait in each lane's 12 spare bits until the end. With R > 4n,
// residues below 2n give a residue below 2n, so there is no final subtraction.
#ifdef __x86_64__

#include "engine/power/arithmetic/kernels.h"
#include "engine/power/arithmetic/montgomery_form.h"

#include <immintrin.h>

#include <utility>

namespace expound {
namespace {

constexpr int bitsPerDigit = 52;
constexpr Limb digitMask = (Limb{1} << bitsPerDigit) - 1;
constexpr int lanes = 8;
/// A sum that is longer than the 32 registers spills, and still beats the other
/// kernels.
using VectorCounts =
    std::integer_sequence<int, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 24, 30, 40>;
constexpr int mostVectors = 40;

__extension__ using Wide = unsigned __int128;
using Vector = Limb __attribute__((vector_size(lanes * sizeof(Limb)), may_alias));

[[gnu::target("avx512ifma")]] inline Vector addLowHalves(Vector sum, Vector x, Vector y)
{
    return Vector(_mm512_madd52lo_epu64(__m512i(sum), __m512i(x), __m512i(y)));
}

[[gnu::target("avx512ifma")]] inline Vector addHighHalves(Vector sum, Vector x, Vector y)
{
    return Vector(_mm512_madd52hi_epu64(__m512i(sum), __m512i(x), __m512i(y)));
}

// The same halves, for one digit.
inline Limb lowHalf(Limb x, Limb y)
{
    return (x * y) & digitMask;
}
inline Limb highHalf(Limb x, Limb y)
{
    return static_cast<Limb>((Wide{x << (limbBits - bitsPerDigit)} * y) >> limbBits);
}

/// Each lane keeps 52 bits and takes the carry of the one below. Rarely, that
/// overflows a lane again.
template <int vectors>
[[gnu::target("avx512ifma"), gnu::always_inline]] inline void settleCarries(Limb* out,
                                                                            const Vector (&sum)[vectors])
{
    Vector carriesBelow{};
    Vector seen{};
#pragma GCC unroll 40
    for (int v = 0; v < vectors; ++v) {
        const Vector carries = sum[v] >> bitsPerDigit;
        const Vector digits = (sum[v] & digitMask) +
                              __builtin_shufflevector(carriesBelow, carries, 7, 8, 9, 10, 11, 12, 13, 14);
        reinterpret_cast<Vector*>(out)[v] = digits;
        seen |= digits;
        carriesBelow = carries;
    }
    if (_mm512_test_epi64_mask(__m512i(seen), __m512i(Vector{} + ~digitMask)) != 0) {
        for (int i = 1; i < vectors * lanes; ++i) {
            out[i] += out[i - 1] >> bitsPerDigit;
            out[i - 1] &= digitMask;
        }
    }
}

template <int vectors>
[[gnu::target("avx512ifma,bmi2")]] void multiplyAndReduce(Limb* out, const Limb* a, const Limb* b,
                                                          const Limb* n, Limb negativeInverse, int digits)
{
    const auto* as = reinterpret_cast<const Vector*>(a);
    const auto* ns = reinterpret_cast<const Vector*>(n);
    Vector sum[vectors] = {};
    // The quotient digit waits on the lowest lane, so that lane is followed in a
    // scalar register.
    Limb lowest = 0;
    for (int i = 0; i < digits; ++i) {
        const Limb partial = lowest + lowHalf(a[0], b[i]);
        const Limb q = lowHalf(partial, negativeInverse);
        // Adding the lower half of n[0]·q rounds `partial` up to a multiple of the radix.
        const Limb carry = (partial + digitMask) >> bitsPerDigit;
        lowest = sum[0][1] + lowHalf(a[1], b[i]) + highHalf(a[0], b[i]) + carry + lowHalf(n[1], q) +
                 highHalf(n[0], q);

        const Vector bs = Vector{} + b[i];
        const Vector qs = Vector{} + q;
        Vector low = addLowHalves(addLowHalves(sum[0], as[0], bs), ns[0], qs);

#pragma GCC unroll 40
        for (int v = 0; v < vectors; ++v) {
            const Vector above = v + 1 < vectors
                                     ? addLowHalves(addLowHalves(sum[v + 1], as[v + 1], bs), ns[v + 1], qs)
                                     : Vector{};
            const Vector lowered = __builtin_shufflevector(low, above, 1, 2, 3, 4, 5, 6, 7, 8);
            // Upper halves belong one digit higher, which is the same lane after the
            // move. A short sum waits on latency, and gathers them apart; a long one
            // waits on throughput.
            if constexpr (vectors <= 4) {
                sum[v] = lowered + addHighHalves(addHighHalves(Vector{}, as[v], bs), ns[v], qs);
            } else {
                sum[v] = addHighHalves(addHighHalves(lowered, as[v], bs), ns[v], qs);
            }
            low = above;
        }
    }
    sum[0] = __builtin_shufflevector(Vector{} + lowest, sum[0], 0, 9, 10, 11, 12, 13, 14, 15);
    settleCarries(out, sum);
}

template <int vectors>
class Ifma final : public MontgomeryForm {
public:
    Ifma(const Integer& n, int digits) : MontgomeryForm(n, bitsPerDigit, digits, vectors * lanes) {}

    void square(Limb* out, const Limb* a) override { multiply(out, a, a); }
    void multiply(Limb* out, const Limb* a, const Limb* b) override
    {
        multiplyAndReduce<vectors>(out, a, b, n(), negativeInverse(), digits());
    }
};

template <int vectors, int... larger>
std::unique_ptr<Arithmetic> makeSmallest(const Integer& n, std::integer_sequence<int, vectors, larger...>)
{
    const int digits = (bitLength(n) + 2 + bitsPerDigit - 1) / bitsPerDigit;
    if constexpr (sizeof...(larger) > 0) {
        if (digits > vectors * lanes) {
            return makeSmallest(n, std::integer_sequence<int, larger...>());
        }
    }
    return std::make_unique<Ifma<vectors>>(n, digits);
}

} // namespace

Kernel ifmaKernel()
{
    return {
        .backend = {"tuned-ifma", phrase("AVX-512 IFMA kernel"), Reduction::Montgomery,
                    [](const Integer& n) { return makeSmallest(n, VectorCounts()); }},
        .mostBits = mostVectors * lanes * bitsPerDigit - 2,
        .paysAt = [](int bits) { return bits > 192; },
    };
}

} // namespace expound

#endif
