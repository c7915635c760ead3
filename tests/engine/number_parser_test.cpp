#include "engine/power/core/number_note.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/core/random.h"
#include "tests/support/cases.h"
#include "tests/support/suite.h"

namespace expound::test {
namespace {

QString refusalOfNumber(const std::string& typed)
{
    return refusalOf([&] { parseNumber(typed); });
}

class NumberParserTest : public QObject {
    Q_OBJECT

private slots:
    void typedForms_data() { addCases("numbers.tsv"); }

    void typedForms()
    {
        QFETCH(QString, typed);
        QFETCH(QString, value);
        QFETCH(QString, message);
        const std::string text = typed.replace("\\r\\n", "\r\n").replace("\\n", "\n").toStdString();
        if (value == "refused") {
            VERIFY_CONTAINS(refusalOfNumber(text), message);
        } else {
            QCOMPARE(parseNumber(text), integer(value));
        }
    }

    void aSubscriptGivesEveryBase()
    {
        Random random(3);
        for (int radix = 2; radix <= 36; ++radix) {
            const Integer number = random.exactBits(60);
            const std::string digits = QString::number(number.convert_to<qulonglong>(), radix).toStdString();
            const std::string base = std::to_string(radix);
            QCOMPARE(parseNumber(digits + "_{" + base + "}"), number);
            QCOMPARE(parseNumber(digits + "_" + base), number);
        }
    }

    void aSecondMeaningGetsANote()
    {
        for (const auto& [typed, part] : {std::pair("010001", "0x010001"),
                                          {"e = 010001", "0x010001"},
                                          {"00101101", "0b00101101"},
                                          {"0257", "0x0257"},
                                          {"Modulus=1001", "4097"},
                                          {"12_34", "12_{34}"}}) {
            VERIFY_CONTAINS(plain(noteOnNumber(typed)), part);
        }
        for (const char* typed : {"10001", "0", "007", "0x010001", "01:00:01", "0101_2", "Modulus=C4F1",
                                  "11_678", "45_10", "", "01.5"}) {
            QVERIFY2(noteOnNumber(typed).empty(), typed);
        }
    }

    void limitsAreExact()
    {
        const Integer largest = powerOfTwo(32768) - 1;
        QCOMPARE(parseNumber("2^32768-1"), largest);
        QCOMPARE(parseNumber(largest.str()), largest);
        QCOMPARE(parseNumber("0b" + binaryDigits(largest)), largest);
        QCOMPARE(parseNumber(std::string(100'000, '0').append("7")), Integer(7));
        QCOMPARE(parseNumber(std::string(64, '(').append("1").append(64, ')')), Integer(1));
        VERIFY_CONTAINS(refusalOfNumber((largest + 1).str()), "32768");
        VERIFY_CONTAINS(refusalOfNumber(std::string(500'000, '9')), "32768");
        VERIFY_CONTAINS(refusalOfNumber(std::string(2'000'000, '9')), "limit");
        std::string tower = "1";
        while (tower.size() < 100'000) {
            tower += "^1";
        }
        VERIFY_CONTAINS(refusalOfNumber(tower), "4096 terms");
    }

    void messagesAreOneShortLine()
    {
        const QString message = refusalOfNumber(std::string(5000, '1').append("\nz\n").append(5, '1'));
        QVERIFY(message.size() > 20 && message.size() < 160);
        QVERIFY(!message.contains('\n'));
    }

    void bytesThatAreNotTextNeverVanish()
    {
        QVERIFY(!refusalOfNumber("12\xff"
                                 "34")
                     .isEmpty());
        QVERIFY(!refusalOfNumber(std::string("12\0"
                                             "34",
                                             5))
                     .isEmpty());
    }

    void wrappedDigitsReadAsWhole()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Integer number = random.exactBits(64 + round);
            std::string text = number.str();
            text.insert(1 + random.word() % (text.size() - 1), round % 2 == 0 ? "\\\n" : " \r\n    ");
            QCOMPARE(parseNumber(text), number);
        }
    }

    void anyTextGivesANumberOrAMessage()
    {
        const std::vector<std::string> pieces{"0", "1",  "23",   "x", "b", "e", "(", ")", "_",      ",",
                                              " ", "\n", "\\",   ":", "^", "*", "-", "+", "₂",      "²",
                                              ".", "{",  "\xe2", "}", "/", "=", "n", "$", "\\frac{"};
        Random random(2);
        int accepted = 0;
        for (int round = 0; round < 20'000; ++round) {
            std::string text;
            for (auto length = random.word() % 8; length > 0; --length) {
                text += pieces[random.word() % pieces.size()];
            }
            noteOnNumber(text);
            accepted += refusalOfNumber(text).isEmpty() ? 1 : 0;
        }
        QVERIFY(accepted > 100);
    }
};

const Suite<NumberParserTest> numberParserSuite;

} // namespace
} // namespace expound::test

#include "number_parser_test.moc"
