#include "engine/teaching/pages/catalogue.h"
#include "tests/support/cases.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/plots/plot.h"
#include "ui/kit/widgets/card.h"

#include <QMenu>
#include <QPainter>
#include <QSvgRenderer>
#include <QTableView>
#include <QTemporaryDir>

#include <ranges>

namespace expound::test {
namespace {

struct Publisher : Driver {
    QString textOfPdf() const { return runProgram("pdftotext", {folder.filePath("file"), "-"}).output; }

    QByteArray written()
    {
        QFile::remove(folder.filePath("file"));
        giveFile(folder.filePath("file.out"));
        QFile::rename(folder.filePath("file.out"), folder.filePath("file"));
        return QByteArray::fromStdString(readFile(folder.filePath("file").toStdString()));
    }

    QByteArray exported(const QString& card, const QString& item)
    {
        pickExport(card, item);
        return written();
    }

    QTemporaryDir folder;
};

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void everyCardIsAPicture()
    {
        Publisher app;
        for (const PageInfo* page : pages() | std::views::take(pages().size() - 1)) {
            app.window.showPage(page->id);
            app.settle();
            for (const ui::Card* card : app.findAll<ui::Card>()) {
                const QString name = card->accessibleName();
                if (name.isEmpty()) {
                    continue;
                }
                const QByteArray svg = app.exported(name, "Picture as SVG");
                QVERIFY2(QSvgRenderer(svg).isValid() && svg.contains("<text") && !svg.contains("<image"),
                         qPrintable(name));
                QVERIFY(app.exported(name, "Picture as PDF").startsWith("%PDF"));
                QCOMPARE(QImage::fromData(app.exported(name, "Picture as PNG")).size(), 3 * card->size());
            }
        }
    }

    void aRightClickOffersExportsAndDoesNothingElse()
    {
        Publisher app;
        app.click("Compare");
        for (const QWidget* picture :
             {app.find("The methods side by side"), static_cast<QWidget*>(app.find<ui::Plot>())}) {
            QTest::mouseClick(app.window.windowHandle(), Qt::RightButton, {},
                              picture->mapTo(&app.window, picture->rect().center()));
            VERIFY_CONTAINS(app.find<QMenu>()->actions().front()->text(), "SVG");
            app.find<QMenu>()->close();
            QVERIFY(picture->isVisible());
        }
    }

    void anSvgShowsNothingBeyondTheAxes()
    {
        Publisher app;
        app.click("Compare");
        // The widest windows cost far more than the axis reaches.
        app.choose("Key bits", "256");
        const QImage png = QImage::fromData(app.exported("Which window", "Picture as PNG"));
        QImage svg(png.size(), QImage::Format_RGB32);
        QPainter painter(&svg);
        QSvgRenderer(app.exported("Which window", "Picture as SVG")).render(&painter);
        const auto topmostCurve =
            [color = ui::themeOf(ui::Scheme::Light)
                         .colorOf(app.find<ui::Plot>("Mean cost")->chart().series.front().hue)](
                const QImage& image) {
                for (int y = 0; y < image.height(); ++y) {
                    // The legend is on the left.
                    for (int x = image.width() * 2 / 3; x < image.width(); ++x) {
                        if (image.pixel(x, y) == color.rgb()) {
                            return y;
                        }
                    }
                }
                return 0;
            };
        QVERIFY(topmostCurve(png) > 0);
        QVERIFY(std::abs(topmostCurve(svg) - topmostCurve(png)) < 10);
    }

    void aChartKeepsItsWords()
    {
        Publisher app;
        app.click("Compare");
        app.exported("Which window is best?", "Picture as PDF");
        VERIFY_CONTAINS(app.textOfPdf().remove(' '), "Widthw(bits)");
    }

    void tablesComeInThreeFormats()
    {
        Publisher app;
        VERIFY_CONTAINS(app.exported("Lookup table", "Table as CSV"), "g¹,1998327");
        app.click("All steps");
        VERIFY_CONTAINS(app.exported("All steps", "Table as Markdown"), "= 14020776 |");
        app.click("Compare");
        app.pick("Examples", "11678");
        const QByteArray latex = app.exported("One exponent", "Table as LaTeX");
        QVERIFY(latex.startsWith("\\documentclass") && latex.contains("sliding:width=3 & 12 & 7 & 19"));
        app.click("Arithmetic");
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.exported("Multiply", "Table as CSV"), "7,8,5,5,0,7,8");
    }

    void aUsersTextStaysText()
    {
        Publisher app;
        app.click("Chains");
        app.click("Build it yourself");
        app.type("Your chain, typed", "<a>&");
        const QByteArray svg = app.exported("Your chain", "Picture as SVG");
        QVERIFY(QSvgRenderer(svg).isValid());
        VERIFY_CONTAINS(svg, "&lt;");
    }

    void aRunIsOneSlideAStep()
    {
        Publisher app;
        app.explore({{}, "5", "26", "391", "binary-lr"}, 3);
        app.settle();
        app.pick("File", "The whole run");
        app.written();
        const QStringList slides = app.textOfPdf().remove(' ').split('\f', Qt::SkipEmptyParts);
        QCOMPARE(slides.size(), 7);
        for (int step = 0; step < slides.size(); ++step) {
            VERIFY_CONTAINS(slides.value(step), QString("Step%1of6").arg(step));
        }
        QCOMPARE(app.shown("Position"), "Step 3 of 6");

        app.explore({{}, "5", "2^6000", "391", "binary-lr"});
        app.settle();
        app.pick("File", "The whole run");
        VERIFY_CONTAINS(app.dismissBox(), "limit of 5000 slides");
    }

    void aWorksheetIsSaved()
    {
        Publisher app;
        app.pick("File", "Worksheet");
        QVERIFY(QTest::qWaitForWindowActive(app.find<QDialog>()));
        app.type("Students", "3");
        app.type("Seed", "1");
        const QString first = app.find<QTableView>("The problems")->model()->index(0, 1).data().toString();
        app.click("Save as PDF");
        app.written();
        VERIFY_CONTAINS(app.textOfPdf(), first.section(' ', -2));
        VERIFY_CONTAINS(app.textOfPdf(), "Solution 3");
        app.find<QLineEdit>("Students")->setText("many");
        QVERIFY(!app.message().isEmpty() && !app.find("Save as LaTeX")->isEnabled());
    }
};

const Suite<ExportTest> exportSuite;

} // namespace

} // namespace expound::test

#include "export_test.moc"
