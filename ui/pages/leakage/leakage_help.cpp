#include "ui/pages/leakage/leakage_page.h"

namespace expound::ui {

HelpTopic LeakagePage::help() const
{
    HelpTopic topic{
        .introduction = phrase("A simulated device decrypts: it raises a base to the power of its secret key "
                               "d. An attacker cannot look inside, but can measure how much power it draws "
                               "and how long it takes. That is often enough to find d."),
        .entries = {
            {phrase("The device"), joined({modelSummary(), modelInDetail()}, " ")},
            {phrase("Read it yourself"),
             phrase("Hides a new key, for you to read off the trace. The rule stands under it.")},
            {phrase("Compare with…"), phrase("Draws a second method's trace for the same key.")},
            {phrase("Noise"), phrase("The random error in each measurement. σ is its typical size.")},
            {phrase("Run all"), phrase("Tries each analysis against each defence. An analysis that fails "
                                       "does not show that a device is secure.")},
        }};
    for (const Analysis* analysis : analyses()) {
        topic.entries.push_back({analysis->name, analysis->idea});
    }
    for (const DefenceInfo& defence : defences()) {
        topic.entries.push_back({defence.name, defence.idea});
    }
    return topic;
}

} // namespace expound::ui
