#include "engine/labs/report/document_transfer.h"
#include "tests/support/cases.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"
#include "ui/export/document_pdf.h"

namespace expound::test {
namespace {

/// As poppler reads it, which leaves out what lies beyond the paper.
QString printedTextOf(const Document& document)
{
    return runProgram("pdftotext", {"-layout", "-", "-"},
                      QByteArray::fromStdString(ui::pdfOf(document, {}, {})))
        .output;
}

class DocumentPdfTest : public QObject {
    Q_OBJECT

private slots:
    void lettersAndSignsCanBeSearched()
    {
        const std::string words = "Çığ ŞÖĞÜİ (A + B) = C − 1, 2×3 -> <b>x</b> & fi";
        VERIFY_CONTAINS(printedTextOf({words, {{.paragraphs = {words}}}}).section('\n', 1),
                        QString::fromStdString(words));
    }

    void aLongTableRepeatsItsHeadingsAndLosesNoRow()
    {
        const Table table{{{formula("Number"), Alignment::Right}, {formula("Square")}}, 300, [](int i) {
                              return Row{i, i * i};
                          }};
        const QString printed = printedTextOf({formula("Squares"), {{.table = table}}});
        const QStringList pages = printed.split('\f', Qt::SkipEmptyParts);
        QVERIFY(pages.size() > 5);
        for (const QString& page : pages) {
            VERIFY_CONTAINS(page.simplified(), "Number Square");
        }
        for (int i = 0; i < table.rowCount; ++i) {
            VERIFY_CONTAINS(printed.simplified(), QString(" %1 %2 ").arg(i).arg(i * i));
        }
    }

    void longNumbersWrapWithinThePaper()
    {
        const auto repeated = [](int count, char letter) { return Text(std::string(count, letter)); };
        const Table table = tableOf({{formula("a")}, {formula("b")}, {formula("c"), Alignment::Right}},
                                    {{formula("short"), repeated(700, 'X'), repeated(9000, 'Y')}});
        const QString printed =
            printedTextOf({formula("long"), {{.paragraphs = {repeated(9000, 'Z')}, .table = table}}});
        QCOMPARE(printed.count('X'), 700);
        QCOMPARE(printed.count('Y'), 9000);
        QCOMPARE(printed.count('Z'), 9000);
        VERIFY_CONTAINS(printed, "short");
    }

    void aPackedDocumentPrintsTheSame()
    {
        Table table = tableOf({{formula("g^{e}"), Alignment::Right}, {}},
                              {{formula("%1_{2}", 101), std::string("^{%1}")}});
        table.notes = {formula("note")};
        const Document document{formula("x^{%1} y", 25),
                                {{formula("one"), {formula("two")}}, {.table = table, .startsPage = true}},
                                true};
        QCOMPARE(latexOf(unpackDocument(packDocument(document)), {}), latexOf(document, {}));
    }
};

const Suite<DocumentPdfTest> documentPdfSuite;

} // namespace
} // namespace expound::test

#include "document_pdf_test.moc"
