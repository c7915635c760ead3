#include "tests/support/suite.h"

#include <QDir>
#include <QIcon>
#include <QTest>

namespace expound::test {
namespace {

class IconsTest : public QObject {
    Q_OBJECT

private slots:
    /// The style sheet and the window's icon draw through Qt's plugins for SVG, whose lack Qt passes over in
    /// silence.
    void everyIconDraws()
    {
        const QFileInfoList icons = QDir(":/icons").entryInfoList();
        QVERIFY(icons.size() > 2);
        for (const QFileInfo& icon : icons) {
            for (const QImage& drawn :
                 {QImage(icon.filePath()), QIcon(icon.filePath()).pixmap(32).toImage()}) {
                QImage blank = drawn;
                blank.fill(Qt::transparent);
                QVERIFY2(drawn != blank,
                         qPrintable(icon.fileName() + " is blank; install Qt's SVG plugins."));
            }
        }
    }
};

const Suite<IconsTest> iconsSuite;

} // namespace
} // namespace expound::test

#include "icons_test.moc"
