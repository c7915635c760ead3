#include "tests/support/cases.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace expound::test {
namespace {

/// `./run build` on a system that has only these programs, each of which prints its arguments.
Exit buildWithOnly(const QStringList& programs)
{
    const QTemporaryDir path;
    for (const char* needed : {"bash", "dirname", "readlink", "getconf"}) {
        QFile::link(QStandardPaths::findExecutable(needed), path.filePath(needed));
    }
    for (const QString& name : programs) {
        if (QFile script(path.filePath(name)); script.open(QIODevice::WriteOnly)) {
            script.write("#!/bin/sh\necho \"$@\"\n");
            script.setPermissions(script.permissions() | QFile::ExeOwner);
        }
    }
    return runProgram("env", {"PATH=" + path.path(), dataFile("../../run"), "build"});
}

class RunScriptTest : public QObject {
    Q_OBJECT

private slots:
    void withoutAptItNamesTheSystemsPackagesAndBuilds_data()
    {
        QTest::addColumn<QString>("manager");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("packages");
        QTest::newRow("Fedora") << "dnf" << "dnf install gcc-c++" << "qt6-qtbase-devel qt6-qtsvg-devel";
        QTest::newRow("Arch") << "pacman" << "pacman -S --needed gcc" << "qt6-base qt6-svg";
        QTest::newRow("Homebrew") << "brew" << "brew install cmake" << "qtbase qtsvg";
    }

    void withoutAptItNamesTheSystemsPackagesAndBuilds()
    {
        const QFETCH(QString, manager);
        const QFETCH(QString, command);
        const QFETCH(QString, packages);
        const Exit built = buildWithOnly({manager, "cmake"});
        QCOMPARE(built.status, 0);
        VERIFY_CONTAINS(built.errors, command);
        VERIFY_CONTAINS(built.errors, packages);
        QVERIFY2(!built.errors.contains("-dev ") && !built.errors.contains(" - "), qPrintable(built.errors));
        VERIFY_CONTAINS(built.output, "--build --preset release");
        VERIFY_CONTAINS(buildWithOnly({"cmake"}).errors, command);
    }

    /// CI makes no package, so nothing else there would miss these files.
    void theFilesThatItsScriptsCallAreThere()
    {
        const QDir root(dataFile("../.."));
        const QRegularExpression path("(?:\\$packaging|\\b(?:resources|tests))(?:/[\\w.-]+)+(?=[\\s\"])");
        for (const char* name : {"run", "resources/packaging/package"}) {
            QFile script(root.filePath(name));
            QVERIFY2(script.open(QIODevice::ReadOnly), name);
            QRegularExpressionMatchIterator called = path.globalMatch(QString::fromUtf8(script.readAll()));
            QVERIFY(called.hasNext());
            while (called.hasNext()) {
                const QString file = called.next().captured().replace("$packaging", "resources/packaging");
                QVERIFY2(root.exists(file), qPrintable(file));
            }
        }
    }
};

const Suite<RunScriptTest> runScriptSuite;

} // namespace
} // namespace expound::test

#include "run_script_test.moc"
