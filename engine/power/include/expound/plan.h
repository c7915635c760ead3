#pragma once

#include "event.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace expound {

/// All that a method does for one exponent, whatever is raised to it. It never changes, and is cheap to copy.
class PowerPlan {
public:
    /// The exponent may be 0 or negative. `method` is a spec, as in <expound/methods.h>.
    ///
    /// Throws Error, also if the plan would have more than 131,072 operations. A search for an addition chain
    /// returns only when it has ended, which can take seconds.
    explicit PowerPlan(const Integer& exponent, std::string_view method = {});

    /// For g₀^e₀ · g₁^e₁ · …, with one exponent for each base. Throws Error.
    static PowerPlan product(const std::vector<Integer>& exponents, std::string_view method = "simultaneous");

    /// The spec with what was chosen for this exponent: "sliding:width=3".
    std::string method() const;
    /// The lines, each indented by two spaces for a level.
    std::vector<std::string> pseudocode() const;
    /// From the top. None if the method does not read the exponent by places, as a chain does not.
    std::vector<Event::Window> windows() const;

    /// Of every phase, a fixed base's store included.
    Cost cost() const;
    Cost cost(Event::Phase phase) const;

    /// base^e mod modulus, as power() gives it, without planning again. Throws Error.
    Integer power(const Integer& base, const Integer& modulus) const;

private:
    friend class Run;
    struct Data;

    PowerPlan() = default;

    std::shared_ptr<const Data> data_;
};

/// base^exponent mod modulus, from 0 to modulus − 1. The base is any integer, and 0^0 is 1.
///
/// Throws Error if the modulus is not positive, or if the base has no inverse and the plan needs one: for a
/// negative exponent, or for a method with signed digits.
Integer power(const Integer& base, const Integer& exponent, const Integer& modulus,
              std::string_view method = {});

} // namespace expound
