#pragma once

// Qt's moc needs nothing from Boost, and is slow to read it.
#ifndef Q_MOC_RUN
#include <boost/multiprecision/gmp.hpp>
#endif

#include <string_view>

namespace expound {

/// Boost's wrapper of a GMP integer. It is made from a built-in integer, an mpz_int or an mpz_t, and
/// `x.backend().data()` is its mpz_t. The library takes numbers of up to 32,768 bits.
using Integer = boost::multiprecision::number<boost::multiprecision::gmp_int, boost::multiprecision::et_off>;

/// A number or an expression as people type it: "65537", "0xC5A3", "2^127 - 1". Throws Error.
Integer parseInteger(std::string_view typed);

} // namespace expound
