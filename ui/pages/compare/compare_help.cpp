#include "ui/pages/compare/compare_page.h"

namespace expound::ui {

HelpTopic ComparePage::help() const
{
    return {
        .introduction = phrase(
            "Several methods on one exponent, and below them the mean cost of each width for a key size."),
        .entries = {
            {phrase("Add method"), phrase("Adds a row, as does a click on a point of a chart. A click on a "
                                          "row opens it in Explore, and × removes it.")},
            {phrase("An S costs (M)"), phrase("What a squaring costs, as a share of a multiplication. "
                                              "Measure it times both on this computer.")},
            {phrase("Key bits"), phrase("The length of the random exponents that the charts count on.")},
        }};
}

} // namespace expound::ui
