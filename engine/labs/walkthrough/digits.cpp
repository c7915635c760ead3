#include "engine/labs/walkthrough/digits.h"

#include <algorithm>
#include <ranges>

namespace expound {

Digits DigitArithmetic::digitsOf(Integer x) const
{
    Digits digits;
    // GMP's calls for small divisors take an unsigned long, which cannot hold 2^32 everywhere.
    const Integer radix = radix_;
    for (Integer digit; x != 0;) {
        mpz_fdiv_qr(raw(x), raw(digit), raw(x), raw(radix));
        digits.push_back(digit.convert_to<Digit>());
    }
    return digits;
}

Integer DigitArithmetic::valueOf(const Digits& x) const
{
    Integer value = 0;
    for (const Digit digit : std::views::reverse(x)) {
        value *= radix_;
        value += digit;
    }
    return value;
}

Digits DigitArithmetic::add(const Digits& a, const Digits& b) const
{
    Digits sum;
    Digit carry = 0;
    for (std::ptrdiff_t i = 0; i < std::ssize(a) || i < std::ssize(b) || carry != 0; ++i, carry /= radix_) {
        carry += digitAt(a, i) + digitAt(b, i);
        sum.push_back(carry % radix_);
    }
    return sum;
}

Digits DigitArithmetic::subtract(const Digits& a, const Digits& b)
{
    Digits difference;
    for (Digit borrow = 0; const Digit digit : a) {
        const Digit taken = digitAt(b, std::ssize(difference)) + borrow;
        borrow = digit < taken ? 1 : 0;
        difference.push_back(digit + borrow * radix_ - taken);
    }
    differences_ += std::ssize(a);
    return trimmed(difference);
}

Digits DigitArithmetic::times(const Digits& a, Digit b)
{
    Digits result;
    Digit carry = 0;
    for (const Digit digit : a) {
        const Digit both = product(digit, b, carry);
        result.push_back(both % radix_);
        carry = both / radix_;
    }
    result.push_back(carry);
    return trimmed(result);
}

Digits DigitArithmetic::multiply(const Digits& a, const Digits& b)
{
    Digits sum;
    for (std::ptrdiff_t i = 0; i < std::ssize(b); ++i) {
        sum = add(sum, shifted(times(a, b[i]), i));
    }
    return sum;
}

Digits DigitArithmetic::over(const Digits& a, Digit b) const
{
    Digits quotient = a;
    Digit rest = 0;
    for (auto digit = quotient.rbegin(); digit != quotient.rend(); ++digit, rest %= b) {
        rest = rest * radix_ + *digit;
        *digit = rest / b;
    }
    return trimmed(quotient);
}

bool isLess(const Digits& a, const Digits& b)
{
    return a.size() != b.size() ? a.size() < b.size()
                                : std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

Digits trimmed(Digits x)
{
    while (!x.empty() && x.back() == 0) {
        x.pop_back();
    }
    return x;
}

Digits shifted(Digits x, std::ptrdiff_t places)
{
    if (places < 0) {
        x.erase(x.begin(), x.begin() + std::min(-places, std::ssize(x)));
    } else if (!x.empty()) {
        x.insert(x.begin(), places, 0);
    }
    return x;
}

} // namespace expound
