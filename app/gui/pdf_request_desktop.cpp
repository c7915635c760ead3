#include "app/gui/pdf_request_desktop.h"

#include "app/cli/terminal_progress.h"
#include "engine/labs/report/document_transfer.h"
#include "ui/export/document_pdf.h"
#include "ui/kit/state/bundled_fonts.h"

#include <QFontDatabase>
#include <QGuiApplication>

#include <iostream>
#include <sstream>
#include <stdexcept>

namespace expound::ui {

bool isPdfRequest(int argc, char** argv)
{
    return argc == 2 && argv[1] == pdfRequestFlag;
}

void answerPdfRequest(char** argv)
{
    std::ios::sync_with_stdio(false);
    std::ostringstream packed;
    packed << std::cin.rdbuf();
    const Document document = unpackDocument(packed.str());

    // What the desktop asks of Qt could open a display, or change the page.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_QPA_GENERIC_PLUGINS", "QT_IM_MODULE", "QT_FONT_DPI",
                             "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "DISPLAY"}) {
        qunsetenv(name);
    }
    // The date is blanked out, but its length would depend on the time zone.
    qputenv("TZ", "UTC0");
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt's remarks on the locale and on the session do not concern a PDF.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            std::cerr << "expound: " << message.toStdString() << '\n';
        }
    });
    // Qt writes the fonts in the order of a hash table.
    QHashSeed::setDeterministicGlobalSeed();
    int argc = 1;
    const QGuiApplication application(argc, argv);
    loadBundledFonts();
    if (QFontDatabase::families().isEmpty()) {
        throw std::runtime_error("This system has no font; install one, such as Inter.");
    }

    const Bytes pdf = pdfOf(document, {}, cli::TerminalProgress().progress());
    if (!(std::cout << pdf << std::flush)) {
        throw std::runtime_error("The output could not be written.");
    }
}

} // namespace expound::ui
