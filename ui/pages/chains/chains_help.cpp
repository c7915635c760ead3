#include "ui/pages/chains/chains_page.h"

namespace expound::ui {

HelpTopic ChainsPage::help() const
{
    return {
        .introduction = phrase(
            "How few operations can reach an exponent, if a method may be made for that exponent alone."),
        .entries = {
            {phrase("Strategy"),
             phrase("Which way of finding a chain is drawn. Best is the shortest that any of them found.")},
            {phrase("Search"), phrase("Searches for as many seconds as you give it, and proves a small "
                                      "exponent's chain shortest.")},
            {phrase("Build it yourself"),
             phrase("Click two numbers, or one twice, to add them, until you reach the exponent.")},
        }};
}

} // namespace expound::ui
