#include "engine/teaching/lesson/pages.h"

#include "engine/power/core/named.h"
#include "engine/power/methods/catalogue.h"

namespace expound {

namespace {

struct Summariser {
    static Text exponent(const std::string& typed) { return formula("e = %1", inQuotes(typed)); }

    Text operator()(const ExploreView& view) const
    {
        return joined({exponent(view.example.exponent), parseMethodSpec(view.example.method).method().name},
                      ", ");
    }
    Text operator()(const CompareView& view) const { return exponent(view.exponent); }
    Text operator()(const ChainsView& view) const { return exponent(view.exponent); }
    Text operator()(const BenchmarkView& view) const { return view.study->name; }
    Text operator()(const LeakageView& view) const
    {
        return joined({view.experiment.analysis->name, labelOf(view.experiment.method)}, ", ");
    }
    Text operator()(const RsaView& view) const
    {
        return infoOf(std::visit([](const auto& key) { return key.variant; }, view.key)).name;
    }
    Text operator()(const ArithmeticView& view) const { return view.topic->name; }
    Text operator()(const WordsView&) const { return {}; }
};

} // namespace

Text summaryOf(const View& view)
{
    return std::visit(Summariser(), view);
}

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
