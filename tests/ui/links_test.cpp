#include "engine/teaching/pages/catalogue.h"
#include "engine/teaching/pages/rsa_view.h"
#include "tests/support/cases.h"
#include "tests/support/random_views.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/shell/launch.h"
#include "ui/shell/link.h"

#include <QClipboard>
#include <QInputDialog>
#include <QScrollArea>
#include <QScrollBar>

namespace expound::test {
namespace {

const ui::Preferences published{.motion = false, .siteAddress = "https://example.org/expound/"};

QString sharedBy(Driver& app)
{
    QApplication::clipboard()->clear();
    app.click("Share");
    return QApplication::clipboard()->text();
}

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void anyViewComesBackFromItsLink()
    {
        for (const PageInfo* page : pages()) {
            for (const View& view : page->inputs.empty() ? std::vector<View>() : randomViews(*page, 200)) {
                const Scene scene{.view = view, .step = page->hasSteps ? -2 : 0};
                // As a browser hands it on.
                const QString fragment =
                    QUrl("https://example.org/#" + ui::fragmentOf(scene)).fragment(QUrl::FullyEncoded);
                const ui::LaunchOptions options = ui::parseFragment(fragment);
                QCOMPARE(options.views.size(), 1U);
                QCOMPARE(described(options.views.front().view), described(view));
                QCOMPARE(options.views.front().step, scene.step);
            }
        }
    }

    void linksAreReadAsPeopleWriteThem()
    {
        const View view =
            ui::parseFragment("page=explore&exponent=2%5E16%2B1&method=m-ary:m=4").views.front().view;
        for (const char* written : {"page=explore&exponent=2^16+1&method=m-ary%3Am%3D4",
                                    "&page=explore&amp;exponent=2^16+1&amp;method=m-ary:m=4& \n"}) {
            QCOMPARE(described(ui::parseFragment(written).views.front().view), described(view));
        }
    }

    void aDamagedLinkChangesNothing()
    {
        Driver app;
        const QString before = app.shown("Result");
        for (const char* damaged :
             {"page=expl", "page=explore&exponent=9&met", "exponent=9&method=m-a", "page=explore&step=x",
              "lesson=none", "screenshot=x.png", "help", "page=rsa&key={%22p", "exponent=9&method",
              "lesson=../a.expound", "lesson=//example.org/a.expound", "lesson=https://example.org/a.expound",
              "lesson=/a.expound"}) {
            ui::openLink(app.window, damaged);
            VERIFY_CONTAINS(app.dismissBox(), "This link cannot be opened");
            QCOMPARE(app.shown("Result"), before);
        }
        VERIFY_CONTAINS(refusalOf([] { ui::parseFragment(QString(2 << 20, '9')); }), "limit");
    }

    void shareAsksOnceForTheSite()
    {
        Driver app;
        app.explore({.base = "7", .exponent = "250", .modulus = "853", .method = "m-ary:m=4"}, 3);
        app.settle();
        const auto giveAddress = [&app](const QString& address) {
            QCOMPARE(sharedBy(app), "");
            app.find<QInputDialog>()->setTextValue(address);
            static_cast<QDialog*>(app.find<QInputDialog>())->accept();
        };
        giveAddress("file:///home/expound-web/index.html");
        VERIFY_CONTAINS(app.dismissBox(), "not the address of a site");
        giveAddress(" example.org/my course/#page=rsa ");
        const QString link = QApplication::clipboard()->text();
        QVERIFY2(link.startsWith("https://example.org/my%20course/"
                                 "#page=explore&base=7&exponent=250&modulus=853&method=m-ary:m=4"),
                 qPrintable(link));
        QCOMPARE(sharedBy(app), link);

        Driver student;
        ui::openLink(student.window, link.section('#', 1));
        student.settle();
        QCOMPARE(student.shown("Result"), app.shown("Result"));
        VERIFY_CONTAINS(student.shown("Position"), "Step 3 of");
    }

    void aLessonIsSharedByItsName()
    {
        Driver app(published);
        ui::openLink(app.window, "lesson=windows&scene=2");
        app.settle();
        QCOMPARE(sharedBy(app), "https://example.org/expound/#lesson=windows&scene=2");
        app.type("Exponent e", "77");
        VERIFY_CONTAINS(sharedBy(app), "&exponent=77&");
    }

    void aPrivateKeyIsSharedOnlyWhenAsked()
    {
        Driver app(published);
        app.window.pages().showScene({.view = RsaView{.key = TypedKey{"1000003", "1000033", "65537"}}});
        app.settle();
        QCOMPARE(sharedBy(app), "");
        app.reply("Public key only");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "1000036000099");
        QVERIFY(!QApplication::clipboard()->text().contains("1000033"));
        sharedBy(app);
        app.reply("Keep it in the link");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "1000033");
    }

    void everyPageFitsAPhoneAndATablet()
    {
        for (const QSize size : {QSize(360, 640), QSize(820, 1100)}) {
            Driver app({.motion = false, .isTouched = true});
            app.window.setMinimumSize(1, 1);
            app.window.resize(size);
            for (const PageInfo* page : tabbedPages()) {
                app.window.showPage(page->id);
                app.settle();
                QCOMPARE(app.layoutFault(), "");
                QVERIFY2(app.find<QScrollArea>()->horizontalScrollBar()->maximum() == 0,
                         qPrintable(plain(page->name)));
                for (const QPushButton* button : app.findAll<QPushButton>()) {
                    QVERIFY2(button->height() >= 44 && button->width() >= 40,
                             qPrintable(button->accessibleName()));
                }
            }
        }
    }
};

const Suite<LinksTest> linksSuite;

} // namespace

} // namespace expound::test

#include "links_test.moc"
