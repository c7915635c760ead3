#include "ui/pages/chains/chains_page.h"

namespace expound::ui {

HelpTopic ChainsPage::help() const
{
    HelpTopic topic{
        .introduction = phrase("An addition chain climbs from 1 to e, each number the sum of two earlier "
                               "ones. Multiplying powers adds their exponents, so each step is one operation "
                               "towards g^{e}, and the shortest chain is the cheapest way there."),
        .entries = {
            {phrase("Build it yourself"),
             phrase("Click two numbers to add them, or one twice to double it, until you reach e. What would "
                    "give the answer away is hidden until you have found it.")},
            {phrase("Search"), phrase("Looks longer for a shorter chain. For a small exponent it also proves "
                                      "that there is none. Seconds, under More, says how long.")},
            {phrase("Lower bound"), phrase("A step can at most double the largest number, and many ones in e "
                                           "need further additions. So no chain is shorter than this.")},
            {phrase("Strategy"), phrase("No quick way to find the shortest chain is known, so there are "
                                        "several ways to find a good one. They follow here.")},
        }};
    for (const ChainStrategy& strategy : chainStrategies()) {
        topic.entries.push_back({strategy.name, strategy.idea});
    }
    return topic;
}

} // namespace expound::ui
