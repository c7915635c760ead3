#include "engine/power/methods/catalogue.h"
#include "engine/teaching/lesson/lesson_file.h"
#include "engine/teaching/pages/benchmark_view.h"
#include "engine/teaching/pages/catalogue.h"
#include "engine/teaching/pages/chains_view.h"
#include "engine/teaching/pages/explore_view.h"
#include "engine/teaching/pages/rsa_view.h"
#include "tests/support/cases.h"
#include "tests/support/random_views.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QTableView>
#include <QTemporaryFile>

namespace expound::test {

namespace {

struct Viewer : Driver {
    void open(const View& view)
    {
        window.pages().showScene({view});
        settle();
    }
    View view() const { return window.pages().currentPage().scene().view; }
    QString refusal() const
    {
        return refusalOf([this] { view(); });
    }
};

class ViewsTest : public QObject {
    Q_OBJECT

private slots:
    void thePagesStandInTheCataloguesOrder()
    {
        const Driver app;
        for (const PageInfo* page : pages()) {
            QCOMPARE(&app.window.pages().pageOf(page->opening).info(), page);
        }
    }

    /// One after another, so that nothing may be left of the one before either.
    void anyViewComesBackFromItsPage()
    {
        Viewer app;
        for (const PageInfo* page : pages()) {
            for (const View& view : randomViews(*page, 25)) {
                app.window.pages().showScene({view});
                QVERIFY2(app.view() == view, qPrintable(described(view)));
                app.settle();
                const Bytes file = encodeLesson({.scenes = {{app.view()}}});
                QVERIFY2(decodeLesson(file).scenes[0].view == view,
                         qPrintable(described(view) + " became " + described(app.view())));
            }
        }
    }

    void aBenchmarkKeepsWhatItsTicksCannotShow()
    {
        Viewer app;
        const std::vector methods{parseMethodSpec("m-ary:m=4"), parseMethodSpec("m-ary:m=1024")};
        app.open(BenchmarkView{.settings = {.sizes = {512}, .methods = methods}});
        const auto rows = [&app] {
            const QAbstractItemModel* model = app.find<QTableView>("Table of times")->model();
            QString text;
            for (int row = 0; row < model->rowCount(); ++row) {
                text += model->index(row, 0).data().toString() + "|";
            }
            return text;
        };
        VERIFY_CONTAINS(rows(), "m = 4|");
        VERIFY_CONTAINS(rows(), "m = 1024|");

        app.type("Seconds", "0.05");
        app.pick("Methods", "Montgomery ladder");
        QCOMPARE(app.view().as<BenchmarkView>().settings.methods,
                 (std::vector{methods[0], methods[1], parseMethodSpec("ladder")}));
    }

    void anEntryThatTheViewCannotTakeIsNotPassedOver()
    {
        Viewer app;
        app.type("Width", "wide");
        QVERIFY(!app.refusal().isEmpty());
        app.type("Exponent e", "77");
        QCOMPARE(app.message(), app.refusal());
        app.type("Width", "3");
        QCOMPARE(app.message(), "");
        QCOMPARE(app.view().as<ExploreView>().example.exponent, "77");
    }

    void aHiddenWrongEntryDoesNotSpoilAScene()
    {
        Viewer app;
        app.click("Arithmetic");
        app.type("Radix", "one");
        app.choose("Topic", "Inverse");
        QCOMPARE(app.message(), "");
        QCOMPARE(refusalOf([&] { decodeLesson(encodeLesson({.scenes = {{app.view()}}})); }), "");
    }

    void aFileIsKeptByItsBytes()
    {
        QTemporaryFile file;
        QVERIFY(file.open() && file.write("\0\xFFH", 3) == 3 && file.flush());
        Viewer app;
        app.click("RSA");
        app.choose("Given as", "File");
        VERIFY_CONTAINS(app.refusal(), "Press File");
        app.type("Input", file.fileName());
        QCOMPARE(app.view().as<RsaView>().message, Bytes("\0\xFFH", 3));
        app.choose("Given as", "Number");
        QVERIFY(app.view() == RsaView());
    }

    void whatASceneLeavesOutIsSaid()
    {
        Viewer app;
        app.open(ChainsView{.exponent = "15", .ownChain = {1, 2}});
        app.type("Your chain, typed", "1-2-3-7");
        app.click("Add this view");
        VERIFY_CONTAINS(app.dismissBox(), "Your chain has a mistake");

        app.click("Benchmark");
        app.type("Seconds", "0.05");
        app.click("Run");
        app.click("Pin this run");
        app.click("Add this view");
        VERIFY_CONTAINS(app.find<QMessageBox>()->text(), "pinned one is left out");
        QVERIFY(!app.window.isWindowModified());
        app.reply("Go on");
        QVERIFY(app.window.isWindowModified());
    }
};

const Suite<ViewsTest> viewsSuite;

} // namespace

} // namespace expound::test

#include "views_test.moc"
