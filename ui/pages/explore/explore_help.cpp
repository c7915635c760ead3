#include "ui/pages/explore/explore_page.h"

namespace expound::ui {

HelpTopic ExplorePage::help() const
{
    return {
        .introduction =
            phrase("One exponentiation, an operation at a time. Type g, e and n, choose a method, and press "
                   "→ for each step. With n left empty, only the exponents are followed."),
        .entries = {
            {phrase("Exponent"), phrase("Its bits and windows. A click on a bit flips it, and Watch the cut "
                                        "shows how the windows come about.")},
            {phrase("Lookup table"), phrase("The powers that are made first, and how often each is read.")},
            {phrase("Cost"), phrase("Squarings and multiplications so far, beside the binary method's.")},
            {phrase("Tape"),
             phrase("Every operation, above the exponent that it reaches. A click goes there.")},
            {phrase("Predict"), phrase("Hides what is to come, and asks you for it. Only your first answer "
                                       "to a question counts for the score.")},
            {phrase("Open up"), phrase("Works the present step out on the Arithmetic page.")},
        }};
}

} // namespace expound::ui
