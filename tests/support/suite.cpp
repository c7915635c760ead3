#include "tests/support/suite.h"

#include <QTest>

#include <map>

namespace expound::test {
namespace {

auto& suites()
{
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

void addSuite(const std::string& name, std::function<std::unique_ptr<QObject>()> make)
{
    suites().emplace(name, std::move(make));
}

int runSuites(QStringList arguments)
{
    if (arguments.size() > 1) {
        const std::unique_ptr<QObject> tests = suites().at(arguments.takeAt(1).toStdString())();
        return QTest::qExec(tests.get(), arguments);
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        failures += QTest::qExec(make().get(), arguments);
    }
    return failures;
}

} // namespace expound::test
