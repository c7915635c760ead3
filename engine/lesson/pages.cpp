#include "engine/lesson/pages.h"

#include "engine/core/named.h"

namespace expound {

const std::vector<PageInfo>& pages()
{
    using enum Focus;
    static const std::vector<PageInfo> all{
        {"explore",
         phrase("Explore"),
         {{Cost, "cost", phrase("Cost")},
          {Algorithm, "algorithm", phrase("Algorithm")},
          {Registers, "registers", phrase("Registers, table")}},
         true},
        {"compare",
         phrase("Compare"),
         {{Race, "race", phrase("One exponent, several methods")}, {Sweep, "sweep", phrase("The sweep")}},
         true},
        {"chains",
         phrase("Chains"),
         {{Chain, "chain", phrase("The chain")},
          {Lengths, "lengths", phrase("Lengths")},
          {Tree, "tree", phrase("The power tree")}}},
        {"benchmark",
         phrase("Benchmark"),
         {{Chart, "chart", phrase("Chart")}, {Figures, "figures", phrase("Figures")}}},
        {"leakage",
         phrase("Leakage"),
         {{Samples, "samples", phrase("What the samples gave away")},
          {Defences, "defences", phrase("Defence against analysis")}}},
        {"rsa",
         phrase("RSA"),
         {{Message, "message", phrase("The way there and back")},
          {PrivateOperation, "private-operation", phrase("Private operation")}}},
        {"arithmetic", phrase("Arithmetic"), {{Sheet, "sheet", phrase("The sheet")}}, true},
        {"lessons", phrase("Lessons"), {{Words, "words", phrase("Words alone")}}},
    };
    return all;
}

std::size_t findPageIndex(std::string_view id)
{
    return &findNamed(pages(), &PageInfo::id, id, phrase("page")) - pages().data();
}

} // namespace expound
