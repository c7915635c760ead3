// Montgomery multiplication on mulx, adcx and adox, which keep two chains of
// carries going at once.
//
// A product is cut into strips: up to eight limbs of one factor, times the
// whole of the other. The sum under a strip stays in eight registers, and moves
// up one limb with each row. Residues stay below R.
#ifdef __x86_64__

#include "engine/power/arithmetic/kernels.h"
#include "engine/power/arithmetic/montgomery_form.h"
#include "engine/power/core/limits.h"

#include <array>
#include <utility>

namespace expound {
namespace {

constexpr int stripLimbs = 8;

/// The limbs of a sum that are not yet final.
using Pending = std::array<Limb, stripLimbs>;

/// Adds `limb` and x·strip[0..width) to the pending limbs, and takes the lowest
/// of them off.
template <int width>
[[gnu::always_inline]] inline Limb addRow(Pending& w, Limb limb, Limb x, const Limb* strip)
{
    // g++ keeps an array in memory if its elements are operands of asm.
    Limb w0 = w[0], w1 = w[1], w2 = w[2], w3 = w[3], w4 = w[4], w5 = w[5], w6 = w[6], w7 = w[7];
    Limb low;
    // Each upper half lands in the register that was just passed down, so the
    // move costs nothing.
#define EXPOUND_COLUMN(i, below, here, above)                                                                \
    ".if %c[width] > " #i "\n"                                                                               \
    "  mulx 8*" #i "(%[strip]), %[low], %[" #here "]\n"                                                      \
    "  adcx %[low], %[" #below "]\n"                                                                         \
    "  .if %c[width] > " #i " + 1\n"                                                                         \
    "    adox %[" #above "], %[" #here "]\n"                                                                 \
    "  .else\n"                                                                                              \
    "    mov $0, %k[low]\n"                                                                                  \
    "    adox %[low], %[" #here "]\n"                                                                        \
    "    adcx %[low], %[" #here "]\n"                                                                        \
    "  .endif\n"                                                                                             \
    ".endif\n"
    // clang-format off
    asm("xor %k[low], %k[low]\n"
        "adox %[w0], %[limb]\n"
        EXPOUND_COLUMN(0, limb, w0, w1) EXPOUND_COLUMN(1, w0, w1, w2)
        EXPOUND_COLUMN(2, w1, w2, w3) EXPOUND_COLUMN(3, w2, w3, w4)
        EXPOUND_COLUMN(4, w3, w4, w5) EXPOUND_COLUMN(5, w4, w5, w6)
        EXPOUND_COLUMN(6, w5, w6, w7) EXPOUND_COLUMN(7, w6, w7, w7)
        : [limb] "+&r"(limb), [low] "=&r"(low),
          [w0] "+&r"(w0), [w1] "+&r"(w1), [w2] "+&r"(w2), [w3] "+&r"(w3),
          [w4] "+&r"(w4), [w5] "+&r"(w5), [w6] "+&r"(w6), [w7] "+&r"(w7)
        : "d"(x), [strip] "r"(strip), [width] "i"(width)
        : "cc", "memory");
    // clang-format on
#undef EXPOUND_COLUMN
    w = {w0, w1, w2, w3, w4, w5, w6, w7};
    return limb;
}

/// t[i] gains the rows x[i]·strip for i in from..count, and `top` gets the
/// limbs that are left over.
template <int width>
[[gnu::always_inline]] inline void finishStrip(Pending& w, Limb* t, const Limb* x, std::ptrdiff_t from,
                                               std::ptrdiff_t count, const Limb* strip, Limb* top)
{
    for (std::ptrdiff_t i = from; i < count; ++i) {
        t[i] = addRow<width>(w, t[i], x[i], strip);
    }
    [&]<int... j>(std::integer_sequence<int, j...>) {
        ((top[j] = w[j]), ...);
    }(std::make_integer_sequence<int, width>());
}

template <int width>
[[gnu::noinline]] void multiplyStrip(Limb* t, const Limb* strip, const Limb* x, std::ptrdiff_t count)
{
    Pending w{};
    finishStrip<width>(w, t, x, 0, count, strip, t + count);
}

/// The products a[i]·a[j] with j < i and j in the strip. The rows start short,
/// in a triangle.
template <int width>
[[gnu::noinline]] void squareStrip(Limb* t, const Limb* a, std::ptrdiff_t count)
{
    Pending w{};
    [&]<int... i>(std::integer_sequence<int, i...>) {
        ((t[i + 1] = addRow<i + 1>(w, t[i + 1], a[i + 1], a)), ...);
    }(std::make_integer_sequence<int, width - 1>());
    finishStrip<width>(w, t, a, width, count, a, t + count);
}

/// Cancels `width` limbs of t. The limbs left over belong `count` limbs higher,
/// and wait in the cancelled ones.
template <int width>
[[gnu::noinline]] void reduceStrip(Limb* t, const Limb* n, std::ptrdiff_t count, Limb negativeInverse)
{
    Pending w{};
    Limb q[width];
    [&]<int... j>(std::integer_sequence<int, j...>) {
        ((w[j] = t[j]), ...);
    }(std::make_integer_sequence<int, width>());
#pragma GCC unroll 8
    for (Limb& digit : q) {
        digit = w[0] * negativeInverse;
        addRow<width>(w, 0, digit, n);
    }
    // With the quotient known, it becomes the strip, and the rest of n gives the
    // rows.
    finishStrip<width>(w, t, n, width, count, q, t);
}

/// t ← 2t + the squares of a's limbs. The doubling runs on one carry flag and
/// the squares on the other.
void doubleAndAddSquares(Limb* t, const Limb* a, std::ptrdiff_t count)
{
    Limb low, high, x, y;
    asm volatile("xor %k[x], %k[x]\n"
                 "1: mov (%[a]), %%rdx\n"
                 "mulx %%rdx, %[low], %[high]\n"
                 "mov (%[t]), %[x]\n mov 8(%[t]), %[y]\n"
                 "adcx %[x], %[x]\n adcx %[y], %[y]\n"
                 "adox %[low], %[x]\n adox %[high], %[y]\n"
                 "mov %[x], (%[t])\n mov %[y], 8(%[t])\n"
                 "lea 8(%[a]), %[a]\n lea 16(%[t]), %[t]\n lea -1(%%rcx), %%rcx\n"
                 "jrcxz 2f\n jmp 1b\n 2:"
                 : [t] "+r"(t), [a] "+r"(a),
                   "+c"(count), [low] "=&r"(low), [high] "=&r"(high), [x] "=&r"(x), [y] "=&r"(y)
                 :
                 : "rdx", "cc", "memory");
}

/// For a modulus whose last strip has `lastWidth` limbs.
template <int lastWidth>
class Adx final : public MontgomeryForm {
public:
    explicit Adx(const Integer& n)
        : MontgomeryForm(n, limbBits, limbCount(n), limbCount(n)), product_(2UL * size())
    {
    }

    void multiply(Limb* out, const Limb* a, const Limb* b) override
    {
        Limb* const t = clearedProduct();
        forEachStrip([&]<int width>(std::ptrdiff_t at) { multiplyStrip<width>(t + at, a + at, b, size()); });
        reduce(out);
    }

    void square(Limb* out, const Limb* a) override
    {
        Limb* const t = clearedProduct();
        forEachStrip(
            [&]<int width>(std::ptrdiff_t at) { squareStrip<width>(t + 2 * at, a + at, size() - at); });
        doubleAndAddSquares(t, a, size());
        reduce(out);
    }

private:
    template <class Action>
    void forEachStrip(const Action& action) const
    {
        std::ptrdiff_t at = 0;
        for (; at < size() - lastWidth; at += stripLimbs) {
            action.template operator()<stripLimbs>(at);
        }
        action.template operator()<lastWidth>(at);
    }

    /// The strips write the upper half before they read it.
    Limb* clearedProduct()
    {
        std::fill_n(product_.begin(), size(), 0);
        return product_.data();
    }

    void reduce(Limb* out)
    {
        Limb* const t = product_.data();
        forEachStrip([&]<int width>(std::ptrdiff_t at) {
            reduceStrip<width>(t + at, n(), size(), negativeInverse());
        });
        if (mpn_add_n(out, t + size(), t, size()) != 0) {
            mpn_sub_n(out, out, n(), size());
        }
    }

    Limbs product_;
};

template <int lastWidth = stripLimbs>
std::unique_ptr<Arithmetic> make(const Integer& n)
{
    if constexpr (lastWidth > 1) {
        if ((limbCount(n) - lastWidth) % stripLimbs != 0) {
            return make<lastWidth - 1>(n);
        }
    }
    return std::make_unique<Adx<lastWidth>>(n);
}

} // namespace

Kernel adxKernel()
{
    return {
        .backend = {"tuned-adx", phrase("ADX kernel"), Reduction::Montgomery, make<>},
        .mostBits = limits::numberBits,
        .paysAt = [](int bits) { return bits > 256 && bits <= 6144; },
    };
}

} // namespace expound

#endif
