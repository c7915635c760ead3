// Montgomery multiplication on AVX2, which multiplies four pairs of 32-bit
// numbers at once.
//
// Digits have 28 or 27 bits, so that a 64-bit lane can take all the products of
// its column, and carries wait until the end. All work is done by addRows(), a
// block of eight digits at a time. Write B for a block's radix.
//
// Montgomery's quotient digits come one after another, which would leave the
// vector units idle. So every block but the last is folded instead: t/B ≡ ⌊t/B⌋
// + (t mod B)·(1/B mod n), which needs no quotient. With R > 16n, residues
// below 4n give a residue below 4n, so there is no final subtraction.
#ifdef __x86_64__

#include "engine/power/arithmetic/kernels.h"
#include "engine/power/arithmetic/montgomery_form.h"

#include <immintrin.h>

namespace expound {
namespace {

constexpr int lanes = 4;
constexpr int block = 8;
constexpr int spareBits = 4;

/// A column sums up to 2·digits products.
constexpr int mostDigits(int digitBits)
{
    return (1 << (63 - 2 * digitBits)) - block;
}

using Vector = Limb __attribute__((vector_size(lanes * sizeof(Limb)), aligned(sizeof(Limb)), may_alias));

[[gnu::target("avx2")]] inline Vector& vectorAt(Limb* digits)
{
    return *reinterpret_cast<Vector*>(digits);
}
[[gnu::target("avx2")]] inline Vector vectorAt(const Limb* digits)
{
    return *reinterpret_cast<const Vector*>(digits);
}

[[gnu::target("avx2")]] inline Vector times(Vector x, Vector y)
{
    return Vector(_mm256_mul_epu32(__m256i(x), __m256i(y)));
}

/// Four neighbouring digits of a row, and the same moved up by one, two and
/// three lanes.
struct Shifts {
    Vector by0, by1, by2, by3;
};

[[gnu::target("avx2")]] inline Shifts shiftsOf(Vector below, Vector digits)
{
    const Vector byTwo = __builtin_shufflevector(below, digits, 2, 3, 4, 5);
    return {digits, __builtin_shufflevector(byTwo, digits, 1, 4, 3, 6), byTwo,
            __builtin_shufflevector(below, byTwo, 1, 4, 3, 6)};
}

/// Rows 0 to 3 fall on the columns at t. Rows 4 to 7 fall on the next four, and
/// wait in `pending`.
[[gnu::target("avx2"), gnu::always_inline]] inline void addColumns(Limb* t, const Vector (&rows)[block],
                                                                   const Shifts& x, Vector& pending)
{
    vectorAt(t) += pending + times(rows[0], x.by0) + times(rows[1], x.by1) + times(rows[2], x.by2) +
                   times(rows[3], x.by3);
    pending = times(rows[4], x.by0) + times(rows[5], x.by1) + times(rows[6], x.by2) + times(rows[7], x.by3);
}

/// t += (eight digits of `factor`, shifted left by `doubling`) · (`count`
/// digits of x), without carries.
template <int doubling = 0>
[[gnu::target("avx2"), gnu::always_inline]] inline void addRows(Limb* t, const Limb* factor, const Limb* x,
                                                                int count)
{
    Vector rows[block];
#pragma GCC unroll 8
    for (int r = 0; r < block; ++r) {
        rows[r] = (Vector{} + factor[r]) << doubling;
    }
    Vector pending{};
    addColumns(t, rows, shiftsOf(Vector{}, vectorAt(x)), pending);
    int j = lanes;
    for (; j < count; j += lanes) {
        addColumns(t + j, rows,
                   {vectorAt(x + j), vectorAt(x + j - 1), vectorAt(x + j - 2), vectorAt(x + j - 3)}, pending);
    }
    addColumns(t + j, rows, shiftsOf(vectorAt(x + j - lanes), Vector{}), pending);
    vectorAt(t + j + lanes) += pending;
}

template <int bitsPerDigit>
class Avx2 final : public MontgomeryForm {
public:
    Avx2(const Integer& n, int used)
        : MontgomeryForm(n, bitsPerDigit, wholeBlocks(used), wholeBlocks(used)),
          used_(used),
          inverseOfRadix_(digitsOf(inverse(powerOfTwo(block * bitsPerDigit), n))),
          columns_(2 * digits() + block)
    {
    }

    [[gnu::target("avx2")]] void multiply(Limb* out, const Limb* a, const Limb* b) override
    {
        Limb* const t = columns_.data();
        for (int i = 0; i < used_; i += block) {
            addRows(t + i, b + i, a, used_);
        }
        reduce(out);
    }

    /// Each block meets itself once, and the higher blocks twice.
    [[gnu::target("avx2")]] void square(Limb* out, const Limb* a) override
    {
        Limb* const t = columns_.data();
        for (int i = 0; i < used_; i += block) {
            addRows(t + 2L * i, a + i, a + i, block);
            if (const int higher = used_ - i - block; higher > 0) {
                addRows<1>(t + 2L * i + block, a + i, a + i + block, higher);
            }
        }
        reduce(out);
    }

private:
    static constexpr Limb mask = (Limb{1} << bitsPerDigit) - 1;

    static int wholeBlocks(int count) { return (count + block - 1) / block * block; }

    /// Leaves the columns at zero for the next product.
    [[gnu::target("avx2")]] void reduce(Limb* out)
    {
        Limb* t = columns_.data();
        Limb carry = 0;
        Limb q[block];
        for (const Limb* last = t + digits() - block; t < last; t += block) {
#pragma GCC unroll 8
            for (int r = 0; r < block; ++r) {
                carry += t[r];
                q[r] = carry & mask;
                carry >>= bitsPerDigit;
            }
            vectorAt(t) = vectorAt(t + lanes) = Vector{};
            addRows(t + block, q, inverseOfRadix_.data(), used_);
        }

        // Folding leaves a block too many, which Montgomery's own step removes.
#pragma GCC unroll 8
        for (int r = 0; r < block; ++r) {
            Limb column = t[r];
#pragma GCC unroll 8
            for (int s = 0; s < r; ++s) {
                column += q[s] * n()[r - s];
            }
            column += carry;
            q[r] = (column * negativeInverse()) & mask;
            carry = (column + q[r] * n()[0]) >> bitsPerDigit;
        }
        addRows(t, q, n(), used_);
        vectorAt(t) = vectorAt(t + lanes) = Vector{};
        settleCarries(out, t + block, carry);
    }

    /// After two rounds of carries a digit is less than 2^10 above its radix,
    /// which is close enough.
    [[gnu::target("avx2")]] void settleCarries(Limb* out, Limb* t, Limb carry) const
    {
        Vector below[2] = {Vector{} + carry, {}};
        for (int j = 0, count = digits(); j < count; j += lanes) {
            Vector columns = vectorAt(t + j);
            vectorAt(t + j) = Vector{};
#pragma GCC unroll 2
            for (Vector& carriesBelow : below) {
                const Vector high = columns >> bitsPerDigit;
                const Vector carries = __builtin_shufflevector(high, high, 3, 0, 1, 2);
                columns = (columns & mask) + __builtin_shufflevector(carriesBelow, carries, 0, 5, 6, 7);
                carriesBelow = carries;
            }
            vectorAt(out + j) = columns;
        }
    }

    /// The digits that a residue can fill.
    int used_;
    Limbs inverseOfRadix_;
    Limbs columns_;
};

std::unique_ptr<Arithmetic> make(const Integer& n)
{
    const auto digitsAt = [bits = bitLength(n) + spareBits](int digitBits) {
        return (bits + digitBits - 1) / digitBits;
    };
    if (digitsAt(28) <= mostDigits(28)) {
        return std::make_unique<Avx2<28>>(n, digitsAt(28));
    }
    return std::make_unique<Avx2<27>>(n, digitsAt(27));
}

} // namespace

Kernel avx2Kernel()
{
    return {
        .backend = {"tuned-avx2", phrase("AVX2 kernel"), Reduction::Montgomery, make},
        .mostBits = 27 * mostDigits(27) - spareBits,
        .paysAt = [](int bits) { return bits > 1024; },
    };
}

} // namespace expound

#endif
