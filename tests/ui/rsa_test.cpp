#include "engine/labs/rsa/key.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "ui/kit/state/qt_text.h"
#include "ui/pages/rsa/working_view.h"

#include <QTableView>
#include <QTemporaryDir>

namespace expound::test {
namespace {

struct RsaDriver : Driver {
    RsaDriver() { click("RSA"); }

    QString column(const QString& table, int index)
    {
        const QAbstractItemModel* model = find<QTableView>(table)->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row) {
            cells += model->index(row, index).data().toString();
        }
        return cells.join('|');
    }

    void useKeyFile(const QString& item, const QString& path)
    {
        pick("Key file", item);
        giveFile(path);
    }
};

class RsaTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheToyKey()
    {
        RsaDriver app;
        QCOMPARE(app.column("The key's numbers", 3), "61|53|3233|17|3120|780|2753|413|53|49|38");
        QCOMPARE(app.column("Stages", 1), "65|2790|65");
        auto* working = app.find<ui::WorkingView>();
        VERIFY_CONTAINS(working->accessibleDescription(), "h·q: 65");
        QTest::mouseClick(working, Qt::LeftButton, {}, working->boxAt(1).center().toPoint());
        app.settle();
        QCOMPARE(app.shown("Result"), "45⁵³ mod 61 = 4");
    }

    void mistakesAreExplainedWhereTheyAreMade()
    {
        RsaDriver app;
        app.type("Prime q", "57");
        VERIFY_CONTAINS(app.message(), "3 divides");
        app.type("Prime q", "53");
        app.type("Input", "3233");
        VERIFY_CONTAINS(app.message(), "not between");
        app.type("Input", "65");
        app.find<QAbstractButton>("Wrong key")->click();
        app.settle();
        VERIFY_CONTAINS(app.shown("Outcome"), "wrong key");
    }

    void everyVariantCarriesTextEveryWay()
    {
        RsaDriver app;
        app.type("Bits", "768");
        app.type("Seed", "1");
        app.choose("Given as", "Text");
        for (const VariantInfo& info : variants()) {
            app.choose("Variant", plain(info.name));
            for (const char* task : {"Encrypt", "Sign, verify", "Sign, then"}) {
                app.choose("Task", task);
                QCOMPARE(app.message(), "");
                QVERIFY(app.column("Stages", 1).endsWith("|48 69 21"));
            }
        }
        VERIFY_CONTAINS(app.shown("About: Key"), "predictable");
        app.choose("Task", "Encrypt");
        app.choose("Padding", "oaep");
        VERIFY_CONTAINS(app.message(), "no PKCS#1 form");
    }

    void aKeyIsSavedAndOpened()
    {
        RsaDriver app;
        const QTemporaryDir folder;
        app.click("Generate");
        const QString generated = app.column("The key's numbers", 3);
        app.useKeyFile("Save as PEM", folder.filePath("k.pem"));
        app.useKeyFile("Save the public", folder.filePath("public.pem"));
        app.useKeyFile("Open", folder.filePath("public.pem"));
        VERIFY_CONTAINS(app.shown("Outcome"), "Only the private key");
        app.useKeyFile("Open", folder.filePath("k.pem"));
        QCOMPARE(app.column("The key's numbers", 3), generated);
    }
};

const Suite<RsaTest> rsaSuite;

} // namespace

} // namespace expound::test

#include "rsa_test.moc"
