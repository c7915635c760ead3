#include "ui/pages/leakage/leakage_page.h"

namespace expound::ui {

HelpTopic LeakagePage::help() const
{
    return {.introduction = phrase("A simulated device decrypts with a secret exponent, and an analysis sees "
                                   "only its power or its time."),
            .entries = {
                {phrase("Read it yourself"), phrase("Hides a new key, for you to read off the trace.")},
                {phrase("Compare with…"), phrase("Draws a second method's trace for the same key.")},
                {phrase("Run all"), phrase("Tries each analysis against each defence. An analysis that fails "
                                           "does not show that a device is secure.")},
            }};
}

} // namespace expound::ui
