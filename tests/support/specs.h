#pragma once

#include "engine/power/methods/catalogue.h"

namespace expound::test {

/// Every method of the catalogue with a spread of values for each of its parameters, in all combinations.
/// A new method is tested by being in the catalogue.
inline std::vector<MethodSpec> specsToTest()
{
    std::vector<MethodSpec> all;
    for (const Method* method : catalogue()) {
        std::vector<MethodSpec> specs{MethodSpec(*method)};
        for (const Parameter* parameter : method->parameters) {
            std::vector<int> values;
            switch (parameter->kind) {
            case Parameter::Kind::Number:
                values = parameter->isTuned() ? std::vector{1, 2, 3, 5} : std::vector{1, 2};
                break;

            case Parameter::Kind::Radix: values = {2, 3, 8, 25, 32}; break;
            case Parameter::Kind::PowerOfTwo: values = {2, 4, 16}; break;
            case Parameter::Kind::Choice: values = parameter->usualValues(); break;
            case Parameter::Kind::Chain: continue;
            }
            std::erase_if(values, [parameter](int value) { return value < parameter->least; });
            std::vector<MethodSpec> extended;
            for (MethodSpec spec : specs) {
                for (const int value : values) {
                    extended.push_back(spec.set(*parameter, value));
                }
            }
            specs = extended;
        }
        all.insert(all.end(), specs.begin(), specs.end());
    }
    return all;
}

} // namespace expound::test
