#include "engine/labs/study/peers.h"

#include "engine/labs/rsa/libcrypto.h"
#include "engine/power/core/owned.h"

#include <boost/multiprecision/cpp_int.hpp>
#include <openssl/bn.h>

namespace expound {

Integer gmpPower(const Integer& g, const Integer& e, const Integer& n)
{
    Integer result;
    mpz_powm(raw(result), raw(g), raw(e), raw(n));
    return result;
}

Integer gmpSecurePower(const Integer& g, const Integer& e, const Integer& n)
{
    Integer result;
    mpz_powm_sec(raw(result), raw(g), raw(e), raw(n));
    return result;
}

std::function<Integer()> opensslPower(const Integer& g, const Integer& e, const Integer& n)
{
    return [g = toBignum(g), e = toBignum(e), n = toBignum(n), result = toBignum(0),
            context = owned<BN_CTX_free>(BN_CTX_new())] {
        BN_mod_exp_mont(result.get(), g.get(), e.get(), n.get(), context.get(), nullptr);
        return fromBignum(result.get());
    };
}

std::function<Integer()> boostPower(const Integer& g, const Integer& e, const Integer& n)
{
    using boost::multiprecision::cpp_int;
    return [g = cpp_int(g.str()), e = cpp_int(e.str()), n = cpp_int(n.str())] {
        const cpp_int result = powm(g, e, n);
        Integer x;
        mpz_import(raw(x), result.backend().size(), -1, sizeof(*result.backend().limbs()), 0, 0,
                   result.backend().limbs());
        return x;
    };
}

} // namespace expound
