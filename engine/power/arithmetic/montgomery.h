#pragma once

#include "engine/power/arithmetic/montgomery_form.h"

namespace expound {

/// Montgomery's reduction on GMP's portable calls, for any odd n. Residues stay
/// below R.
class Montgomery final : public MontgomeryForm {
public:
    explicit Montgomery(const Integer& n);

    void square(Limb* out, const Limb* a) override;
    void multiply(Limb* out, const Limb* a, const Limb* b) override;

private:
    /// out ← product / R mod n
    void reduce(Limb* out);
    // Each adds the multiple of n that clears the product's lower half, and gives
    // the upper half with its carry.
    Limb cancelLimbByLimb(Limb* out);
    Limb cancelAtOnce(Limb* out);

    Limbs product_;
    /// −1/n mod R, for a long n only.
    Limbs wholeInverse_;
    Limbs scratch_;
};

} // namespace expound
