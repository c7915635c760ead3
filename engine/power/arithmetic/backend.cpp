#include "engine/power/arithmetic/backend.h"

#include "engine/power/arithmetic/barrett.h"
#include "engine/power/arithmetic/division.h"
#include "engine/power/arithmetic/kernels.h"
#include "engine/power/arithmetic/montgomery.h"
#include "engine/power/core/named.h"

namespace expound {

namespace {

template <class Kind>
std::unique_ptr<Arithmetic> make(const Integer& n)
{
    return std::make_unique<Kind>(n);
}

void requireSuitable(const Integer& n, const Backend& backend)
{
    if (backend.reduction == Reduction::Montgomery && !bit_test(n, 0)) {
        throw InputError(phrase("Montgomery's reduction divides by a power of 2, which has no "
                                "inverse modulo the even number %1; use an odd modulus, or the "
                                "reduction division or barrett.",
                                n),
                         Culprit::Backend);
    }
    for (const Kernel& kernel : kernels()) {
        if (&kernel.backend == &backend && bitLength(n) > kernel.mostBits) {
            throw InputError(plural(kernel.mostBits, "%2 is limited to %1 bit; use the reduction tuned.",
                                    "%2 is limited to %1 bits; use the reduction tuned.", backend.id),
                             Culprit::Backend);
        }
    }
}

} // namespace

const std::vector<Backend>& backends()
{
    static const std::vector<Backend> all{
        {"division", phrase("Division"), Reduction::Direct, make<Division>},
        {"barrett", phrase("Barrett"), Reduction::Direct, make<Barrett>},
        {"montgomery", phrase("Montgomery"), Reduction::Montgomery, make<Montgomery>},
        {"tuned", phrase("Tuned"), Reduction::Montgomery,
         [](const Integer& n) { return tunedBackendFor(n).make(n); }},
    };
    return all;
}

const Backend& findBackend(std::string_view id)
{
    std::vector<const Backend*> known;
    for (const Backend& backend : backends()) {
        known.push_back(&backend);
    }
    for (const Kernel& kernel : kernels()) {
        known.push_back(&kernel.backend);
    }
    return *findNamed(known, &Backend::id, id, phrase("reduction"), Culprit::Backend);
}

std::unique_ptr<Arithmetic> arithmeticModulo(const Integer& n, const Backend* backend)
{
    requirePositiveModulus(n);
    if (backend == nullptr) {
        backend = bit_test(n, 0) ? &backends().back() : &backends().front();
    }
    requireSuitable(n, *backend);
    return backend->make(n);
}

} // namespace expound
