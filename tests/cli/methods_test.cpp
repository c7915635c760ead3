#include "tests/cli/run_cli.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

#include <utility>

namespace expound::test {
namespace {

class MethodsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void everyListedMethodPrintsItsPseudocode()
    {
        const QJsonArray methods = cli("methods --format json").json().array();
        QVERIFY(!methods.isEmpty());
        for (const QJsonValue method : methods) {
            const QJsonDocument one = cli("methods --format json " + method["id"].toString()).json();
            const QJsonArray lines = one["pseudocode"].toArray();
            QCOMPARE(one["name"], method["name"]);
            QVERIFY(lines.size() >= 4 && lines.last().toString().startsWith("return"));
            QVERIFY(!one["notes"].toArray().isEmpty());
        }
    }

    void pseudocodeComesWithItsParametersInEveryFormat()
    {
        for (const QString format : {"table", "json", "markdown", "latex"}) {
            const QString output = cli("methods vlnw:width=4 --format " + format).output;
            for (const char* part : {"give back any zeros", "w = 4", "z = 2", "reduced modulo n"}) {
                VERIFY_CONTAINS(output, part);
            }
            QVERIFY2(!output.contains("U+"), qPrintable(output));
        }
        VERIFY_CONTAINS(cli("methods binary-lr --format csv").output, "5,  if b = 1: C ← C · g");
    }

    void anExponentChoosesTheParametersAsTraceDoes()
    {
        QCOMPARE(cli("methods sliding --exponent 2^200 --format json").json()["method"],
                 cli("trace 2^200 --method sliding --format json").json()["method"]);
        VERIFY_CONTAINS(cli("methods sliding --exponent=-5").output, "e < 0");
        VERIFY_CONTAINS(cli("methods chain:steps=1-2-3-5").output, "The chain is 1-2-3-5.");
    }

    void badInputIsRefusedWithItsCause()
    {
        for (const auto& [arguments, cause] : {std::pair("methods guess", "no method"),
                                               {"methods clnw vlnw", "one method"},
                                               {"methods --exponent 5", "one method"},
                                               {"methods clnw --exponent five", "exponent: "}}) {
            const Exit refused = cli(arguments);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.errors, cause);
        }
    }
};

const Suite<MethodsCommandTest> methodsCommandSuite;

} // namespace
} // namespace expound::test

#include "methods_test.moc"
