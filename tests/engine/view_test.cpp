#include "engine/power/methods/catalogue.h"
#include "engine/teaching/lesson/lesson_file.h"
#include "engine/teaching/pages/arithmetic_view.h"
#include "engine/teaching/pages/catalogue.h"
#include "engine/teaching/pages/explore_view.h"
#include "engine/teaching/pages/leakage_view.h"
#include "engine/teaching/view/view_flags.h"
#include "engine/teaching/view/view_json.h"
#include "tests/support/cases.h"
#include "tests/support/random_views.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

#include <set>

namespace expound::test {

namespace {

constexpr int viewsOfAPage = isSanitized ? 60 : 300;

std::string wordOf(const OrderedJson& value)
{
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Every input, so that nothing is left of the opening example.
Flags flagsOf(const View& view)
{
    const OrderedJson json = viewJson(view);
    Flags flags;
    for (const Input& input : view.page().inputs) {
        const OrderedJson value = json.value(input.key, OrderedJson(""));
        if (input.codec.shape == Codec::Shape::Switch) {
            if (value == true) {
                flags[flagOf(input)];
            }
        } else if (value.is_array()) {
            std::ranges::transform(value, std::back_inserter(flags[flagOf(input)]), wordOf);
        } else {
            flags[flagOf(input)] = {wordOf(value)};
        }
    }
    return flags;
}

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    void anyViewComesBackFromAFile()
    {
        for (const PageInfo* page : pages()) {
            for (const View& view : randomViews(*page, viewsOfAPage)) {
                QVERIFY2(decodeLesson(encodeLesson({.scenes = {{view}}})).scenes[0].view == view,
                         qPrintable(described(view)));
            }
        }
    }

    void anyViewCanBeGivenAsFlags()
    {
        for (const PageInfo* page : pages()) {
            for (const View& view : randomViews(*page, viewsOfAPage)) {
                QVERIFY2(viewOfFlags(flagsOf(view), *page).value_or(page->opening) == view,
                         qPrintable(described(view)));
            }
        }
    }

    /// Otherwise the tests of any view would pass on an input that is lost.
    void theRandomViewsVaryEveryInput()
    {
        for (const PageInfo* page : pages()) {
            const std::vector<View> views = randomViews(*page, 300);
            for (const Input& input : page->inputs) {
                std::set<std::string> written;
                for (const View& view : views) {
                    written.insert(input.codec.write(view).dump());
                }
                QVERIFY2(written.size() > 1, input.key);
            }
        }
    }

    void onlyTheExponentsFlagIsShared()
    {
        std::set<std::string> flags;
        for (const PageInfo* page : pages()) {
            for (const Input& input : page->inputs) {
                QVERIFY2(flags.insert(flagOf(input)).second || flagOf(input) == "exponent", input.key);
            }
        }
    }

    void flagsChangeTheOpeningExample()
    {
        const PageInfo& explore = ExploreView::page();
        QVERIFY(!viewOfFlags({{"study", {"rsa"}}}, explore));
        const Example example =
            viewOfFlags({{"exponent", {"1", "12O3"}}}, explore)->as<ExploreView>().example;
        QCOMPARE(example.base, "1998327");
        QCOMPARE(example.exponent, "12O3");
        QCOMPARE(example.method, defaultMethod().text());

        QCOMPARE(viewOfFlags({{"topic", {"INVERSE"}}}, ArithmeticView::page())->as<ArithmeticView>().operands,
                 (std::vector<std::string>{"17", "3120"}));
        QVERIFY(viewOfFlags({{"analysis", {"timing"}}}, LeakageView::page())->as<LeakageView>().experiment ==
                Experiment(findAnalysis("timing")));
    }

    void aWrongFlagIsNamed()
    {
        VERIFY_CONTAINS(refusalOf([] { viewOfFlags({{"traces", {"0"}}}, LeakageView::page()); }),
                        "--traces: ");
        VERIFY_CONTAINS(refusalOf([] { viewOfFlags({{"operands", {"1"}}}, ArithmeticView::page()); }),
                        "--operands: multiply takes A B");
        VERIFY_CONTAINS(refusalOf([] { viewOfFlags({{"times", {"{"}}}, ExploreView::page()); }), "--times: ");
    }
};

const Suite<ViewTest> viewSuite;

} // namespace

} // namespace expound::test

#include "view_test.moc"
