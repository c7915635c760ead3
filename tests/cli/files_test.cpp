#include "engine/labs/system/files.h"
#include "tests/support/cases.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace expound::test {
namespace {

/// A folder with the key k and the message m, and a shell in it that knows `cli` and `stick`.
struct Desk : QTemporaryDir {
    Desk() { run("cli rsa keygen --bits 512 --seed 1 --out k; printf secret > m"); }

    Exit run(const QString& script) const
    {
        const QString prologue = R"(cd "$1"; umask 022; program=$2; shim=$3
            cli() { "$program" "$@"; }
            stick() { ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=$shim "$program" "$@"; }
        )";
        return runProgram("sh", {"-c", prologue + script, "sh", path(), EXPOUND_CLI, EXPOUND_USB_STICK});
    }

    QString says(const QString& script) const { return run(script).output.trimmed(); }
    Bytes contents(const QString& name) const { return readFile(filePath(name).toStdString()); }
    QStringList litter() const { return QDir(path()).entryList({".expound-*"}, QDir::Files | QDir::Hidden); }
};

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void aReplacedFileKeepsItsMode()
    {
        const Desk desk;
        desk.run("cli rsa encrypt --key k --in m --out c");
        QCOMPARE(desk.says("stat -c %a c"), "644");
        for (const QString mode : {"600", "664", "755"}) {
            QCOMPARE(desk.says("echo old > out; chmod " + mode +
                               " out; cli rsa decrypt --key k --in c --out out; stat -c %a out"),
                     mode);
            QCOMPARE(desk.contents("out"), "secret");
        }
        QCOMPARE(desk.says("cli rsa keygen --bits 512 --force --out out >&2; stat -c %a out"), "700");
    }

    void aReplacedFileKeepsItsGroup()
    {
        const Desk desk;
        if (desk.run("touch out; chgrp 4321 out").status != 0) {
            QSKIP("Only root can give a file to any group.");
        }
        QCOMPARE(desk.says("chown 1234 out; cli worksheet --out out; stat -c %u:%g out"), "1234:4321");
    }

    void aReadOnlyFileIsLeftAlone()
    {
        const Desk desk;
        const Exit refused = desk.run("printf old > out; chmod 444 out; cli worksheet --out out");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "read-only");
        QCOMPARE(desk.contents("out"), "old");
    }

    void aLinkStaysALink()
    {
        const Desk desk;
        desk.run("mkdir far; ln -s sheet far/near; ln -s far/near out; ln -s loop loop");
        // First it leads nowhere, and then to a file.
        for (const QString seed : {"11", "22"}) {
            QCOMPARE(desk.says("cli worksheet --out out --seed " + seed + "; readlink out"), "far/near");
            VERIFY_CONTAINS(desk.says("cat far/sheet"), "Seed " + seed);
        }
        QCOMPARE(desk.run("cli worksheet --out loop").status, 2);
        QCOMPARE(desk.run("cli worksheet --out far").status, 2);
    }

    void aRedirectedStreamIsAppendedTo()
    {
        const Desk desk;
        const QString sheet = desk.run("cli worksheet --seed 1").output;
        for (const QString script :
             {"echo a > log; cli worksheet --seed 1 --out /dev/stdout >> log; echo z >> log",
              "echo a > log; cli worksheet --seed 1 --out /dev/fd/3 3>> log; echo z >> log",
              "{ echo a; cli worksheet --seed 1 --out /dev/stderr 2>&1; echo z; } > log",
              "{ echo a; cli worksheet --seed 1 --out /dev/stdout; echo z; } | cat > log"}) {
            QCOMPARE(desk.run(script + "; cat log").output, "a\n" + sheet + "z\n");
        }
    }

    void aUsbStickTakesKeys()
    {
        const Desk desk;
        QCOMPARE(desk.run("stick rsa keygen --bits 512 --seed 1 --out new").status, 0);
        VERIFY_CONTAINS(desk.run("stick rsa keygen --bits 512 --out new").errors, "--force");
        QCOMPARE(desk.contents("new"), desk.contents("k"));
        QCOMPARE(desk.run("stick rsa keygen --bits 512 --out new --force").status, 0);
        QVERIFY(desk.contents("new") != desk.contents("k"));
        QCOMPARE(desk.litter(), QStringList());
    }

    void aKilledSaveLeavesNoLitter()
    {
        const Desk desk;
        const auto save = [&desk](const QString& signalAtSync) {
            return desk.run("export SIGNAL_AT_SYNC='" + signalAtSync + "'; stick worksheet --out m").status;
        };
        // The first sync is of a file with no name.
        QCOMPARE(save("1 9"), 128 + 9);
        QCOMPARE(desk.litter(), QStringList());
        // That cannot be linked on a stick, so the second is of a staging file, which the next save removes.
        QCOMPARE(save("2 9"), 128 + 9);
        QCOMPARE(desk.litter().size(), 1);
        QCOMPARE(desk.contents("m"), "secret");
        QCOMPARE(save("2 15"), 128 + 15);
        QCOMPARE(desk.litter(), QStringList());
        VERIFY_CONTAINS(desk.says("cat m"), "Seed");
    }

    void aLivingSavesFileIsNoLitter()
    {
        const Desk desk;
        desk.run("touch .expound-notes; flock .expound-0123abcd \"$program\" worksheet --out out");
        QCOMPARE(desk.litter(), (QStringList{".expound-0123abcd", ".expound-notes"}));
    }

    void anUnknownEndingIsRemarkedOn()
    {
        const Desk desk;
        const Exit noted = desk.run("cli worksheet --seed 1 --out hw.xml");
        QCOMPARE(noted.status, 0);
        VERIFY_CONTAINS(noted.errors, "plain text");
        QCOMPARE(desk.says("cat hw.xml"), desk.says("cli worksheet --seed 1"));
        VERIFY_CONTAINS(desk.run("cli rsa keygen --bits 512 --out k.der").errors, "PEM");
        for (const QString clear : {"worksheet --out hw.TXT", "worksheet --out hw.xml --format csv",
                                    "worksheet --out hw", "rsa keygen --bits 512 --out k.pem"}) {
            QCOMPARE(desk.run("cli " + clear).errors, "");
        }
    }

    void aPrivateKeyIsNotReplacedUnasked_data()
    {
        QTest::addColumn<QString>("making");
        QTest::addColumn<bool>("isPrivate");
        QTest::newRow("PEM") << "cp k other" << true;
        QTest::newRow("JSON") << "cli rsa keygen --bits 512 --out o.json && mv o.json other" << true;
        QTest::newRow("DER") << "openssl pkey -in k -outform DER -out other" << true;
        QTest::newRow("passphrase") << "openssl pkey -in k -aes128 -passout pass:word -out other" << true;
        QTest::newRow("DER with a passphrase")
            << "openssl pkcs8 -topk8 -in k -outform DER -passout pass:word -out other" << true;
        QTest::newRow("PKCS#12") << "openssl pkcs12 -export -nocerts -inkey k -passout pass:w -out other"
                                 << true;
        QTest::newRow("Ed25519") << "openssl genpkey -algorithm ED25519 -outform DER -out other" << true;
        QTest::newRow("public") << "openssl pkey -in k -pubout -out other" << false;
        QTest::newRow("signature") << "cli rsa sign --key k --in m --out other" << false;
        QTest::newRow("empty") << "touch other" << false;
    }

    void aPrivateKeyIsNotReplacedUnasked()
    {
        QFETCH(QString, making);
        QFETCH(bool, isPrivate);
        const Desk desk;
        QCOMPARE(desk.run(making + " && mv other kept && cli rsa encrypt --key k --in m --out c").status, 0);
        for (const QString command :
             {"rsa sign --key k --in m --out", "rsa sign --key k --in m --signature",
              "rsa encrypt --key k --in m --out", "rsa decrypt --key k --in c --out", "worksheet --out"}) {
            QCOMPARE(desk.run("cp kept other; cli " + command + " other").status, isPrivate ? 2 : 0);
            QVERIFY(!isPrivate || desk.contents("other") == desk.contents("kept"));
        }
        QCOMPARE(desk.run("cli rsa decrypt --key k --in c --out other --force").status, 0);
        QCOMPARE(desk.contents("other"), "secret");
    }
};

const Suite<FilesTest> filesSuite;

} // namespace

} // namespace expound::test

#include "files_test.moc"
