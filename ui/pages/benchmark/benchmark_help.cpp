#include "ui/pages/benchmark/benchmark_page.h"

namespace expound::ui {

HelpTopic BenchmarkPage::help() const
{
    return {.introduction = phrase("Times the methods on real RSA keys. Until you press Run, the chart shows "
                                   "what the count predicts."),
            .entries = {
                {phrase("Study"), phrase("The question that the run answers. Its contestants take turns, so "
                                         "their ratios hold on a busy computer too.")},
                {phrase("Pin this run"), phrase("Keep these times, to compare the next run with them")},
                {phrase("+ Lesson"), phrase("Keeps the times and the name of this machine, so that a lecture "
                                            "can show them without waiting.")},
            }};
}

} // namespace expound::ui
