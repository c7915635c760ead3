#include "engine/arithmetic/backend.h"

#include "engine/arithmetic/division.h"
#include "engine/core/named.h"

namespace expound {
namespace {

template <class Kind>
std::unique_ptr<Arithmetic> make(const Integer& n)
{
    return std::make_unique<Kind>(n);
}

} // namespace

const std::vector<Backend>& backends()
{
    static const std::vector<Backend> all{
        {"division", phrase("Division"), make<Division>},
    };
    return all;
}

const Backend& findBackend(std::string_view id)
{
    return findNamed(backends(), &Backend::id, id, phrase("back end"), Culprit::Backend);
}

std::unique_ptr<Arithmetic> arithmeticModulo(const Integer& n, const Backend* backend)
{
    if (n <= 0) {
        throw InputError(phrase("The modulus is %1, but it must be positive; use 1 or more.", n),
                         Culprit::Modulus);
    }
    return (backend != nullptr ? *backend : backends().back()).make(n);
}

} // namespace expound
