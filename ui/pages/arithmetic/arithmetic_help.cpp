#include "ui/pages/arithmetic/arithmetic_page.h"

namespace expound::ui {

HelpTopic ArithmeticPage::help() const
{
    return {
        .introduction = phrase("What lies inside one operation: products, divisions, reductions, inverses "
                               "and primality tests, written out as on paper."),
        .entries = {
            {phrase("The sheet"),
             phrase("What the last step wrote is filled, and what it read is outlined.")},
            {phrase("Radix r"), phrase("The base of the digits: 10 by hand, and 2^{32} as in a processor.")},
        }};
}

} // namespace expound::ui
