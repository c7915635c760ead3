#include "app/gui/launch_options.h"
#include "engine/core/input_error.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QTimer>

#include <iostream>

using namespace expound;
using namespace expound::ui;

namespace {

constexpr int cannotFinish = 1;
constexpr int badInput = 2;

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
#else
    return true;
#endif
}

void prepare(MainWindow& window, const LaunchOptions& options)
{
    window.explore(options.example, options.step);
    if (options.hasExponent) {
        window.offerExponent(options.example.exponent);
    }
    window.showStudy(options.study);
    window.showTopic(options.topic, options.page == "arithmetic" ? options.step : 0);
    if (options.analysis) {
        window.showAnalysis(*options.analysis);
    }
    window.showPage(options.page);
    if (options.size) {
        window.resize(*options.size);
    }
    window.show();
    if (options.start) {
        window.currentPage().start();
    }
}

int saveScreenshot(const LaunchOptions& options)
{
    MainWindow window({.scheme = options.scheme.value_or(Scheme::Light), .motion = false});
    window.resize(1280, 800);
    prepare(window, options);

    QEventLoop loop;
    QTimer poll;
    poll.callOnTimeout([&, wasIdle = false]() mutable {
        // One idle turn more lets the layout settle.
        if (std::exchange(wasIdle, !window.isBusy())) {
            loop.quit();
        }
    });
    poll.start(30);
    loop.exec();
    if (!window.grab().save(*options.screenshot)) {
        throw std::runtime_error(
            phrase("%1 could not be written; check the folder, and end the name in .png.",
                   inQuotes(options.screenshot->toStdString(), 40))
                .plain());
    }
    return 0;
}

int runWindow(const LaunchOptions& options)
{
    QSettings settings;
    Preferences preferences = Preferences::read(settings);
    const Scheme remembered = std::exchange(preferences.scheme, options.scheme.value_or(preferences.scheme));
    MainWindow window(preferences);
    prepare(window, options);
    const int status = QApplication::exec();

    preferences = window.preferences();
    if (preferences.scheme == options.scheme) {
        preferences.scheme = remembered;
    }
    preferences.write(settings);
    return status;
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("expound");
    QCoreApplication::setApplicationName("expound");
    QCoreApplication::setApplicationVersion(EXPOUND_VERSION);
    try {
        // The flags are read before a display is needed, so that --help works without one.
        const LaunchOptions options = parseLaunchOptions(QCoreApplication(argc, argv).arguments());
        if (!hasDisplay()) {
            if (!options.screenshot) {
                throw std::runtime_error("There is no display; use --screenshot OUT.png, or expound-cli.");
            }
            qputenv("QT_QPA_PLATFORM", "offscreen");
        }
        const QApplication application(argc, argv);
        QApplication::setStyle("Fusion");
        return options.screenshot ? saveScreenshot(options) : runWindow(options);
    } catch (const std::exception& error) {
        std::cerr << "expound: " << error.what() << '\n';
        return dynamic_cast<const InputError*>(&error) != nullptr ? badInput : cannotFinish;
    }
}
