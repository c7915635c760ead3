#include "engine/labs/analysis/word_machine.h"

#include <algorithm>
#include <array>

namespace expound {

namespace {

void toWords(std::span<Word> out, const Integer& x)
{
    std::ranges::fill(out, 0);
    mpz_export(out.data(), nullptr, -1, sizeof(Word), 0, 0, raw(x));
}

} // namespace

WordMachine::WordMachine(const Integer& n)
    : modulus_(n),
      n_((bitLength(n) + wordBits - 1) / wordBits),
      negativeInverse_(inverse(-n, powerOfTwo(wordBits)).convert_to<Word>()),
      sum_(n_.size() + 1)
{
    inverseOfR_ = inverse(powerOfTwo(wordBits * words()), n);
    toWords(n_, n);
}

void WordMachine::enter(Word* residue, const Integer& value) const
{
    toWords({residue, n_.size()}, (value << (wordBits * words())) % modulus_);
}

Integer WordMachine::leave(const Word* residue) const
{
    Integer x;
    mpz_import(raw(x), n_.size(), -1, sizeof(Word), 0, 0, residue);
    return x * inverseOfR_ % modulus_;
}

template <int knownWords>
bool WordMachine::multiply(Word* out, const Word* a, const Word* b)
{
    using Double = std::uint64_t;
    const int s = knownWords != 0 ? knownWords : words();
    std::array<Word, knownWords + 1> local;
    Word* const t = knownWords != 0 ? local.data() : sum_.data();
    std::fill_n(t, s + 1, 0);

    // t ← (t + a·b[i] + q·n) / 2^32, where q makes the division exact. t stays below 2n.
#pragma GCC unroll 4
    for (int i = 0; i < s; ++i) {
        Double product = Double{a[0]} * b[i] + t[0];
        const Word q = static_cast<Word>(product) * negativeInverse_;
        Double multiple = Double{q} * n_[0] + static_cast<Word>(product);
#pragma GCC unroll 4
        for (int j = 1; j < s; ++j) {
            product = Double{a[j]} * b[i] + t[j] + (product >> wordBits);
            multiple = Double{q} * n_[j] + static_cast<Word>(product) + (multiple >> wordBits);
            t[j - 1] = static_cast<Word>(multiple);
        }
        const Double top = t[s] + (product >> wordBits) + (multiple >> wordBits);
        t[s - 1] = static_cast<Word>(top);
        t[s] = static_cast<Word>(top >> wordBits);
    }

    Word borrow = 0;
#pragma GCC unroll 4
    for (int j = 0; j < s; ++j) {
        const Double difference = Double{t[j]} - n_[j] - borrow;
        out[j] = static_cast<Word>(difference);
        borrow = static_cast<Word>(difference >> 63);
    }
    const bool subtracts = t[s] >= borrow;
    // Chosen by a mask, since the host would mispredict a branch here.
    const Word keep = subtracts ? 0 : ~Word{0};
#pragma GCC unroll 4
    for (int j = 0; j < s; ++j) {
        out[j] ^= (out[j] ^ t[j]) & keep;
    }
    return subtracts;
}

bool WordMachine::run(const Operation& operation, Word* registers)
{
    const auto at = [&](Register reg) { return registers + static_cast<std::ptrdiff_t>(reg) * words(); };
    Word* const out = at(operation.target);
    const Word* const left = at(operation.left);
    const Word* const right = at(operation.right);
    switch (operation.action) {
    case Action::Square:
    case Action::Multiply:
        return words() == 2   ? multiply<2>(out, left, right)
               : words() == 4 ? multiply<4>(out, left, right)
                              : multiply<0>(out, left, right);
    case Action::Invert: enter(out, inverse(leave(left), modulus_)); break;
    case Action::LoadOne: enter(out, 1); break;
    case Action::Load: std::copy_n(left, words(), out); break;
    }
    return false;
}

} // namespace expound
