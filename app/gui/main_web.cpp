#include "engine/power/core/input_error.h"
#include "ui/kit/platform/page_calls_web.h"
#include "ui/kit/platform/platform.h"
#include "ui/kit/state/bundled_fonts.h"
#include "ui/kit/state/touch_scrolling.h"
#include "ui/shell/application_window.h"
#include "ui/shell/launch.h"
#include "ui/shell/link.h"

#include <QApplication>

using namespace expound;
using namespace expound::ui;

namespace {

/// All that lives as long as the tab does.
class Tab {
public:
    explicit Tab(const QString& fragment) : window_(preferencesOfLink(fragment))
    {
        window_.keepPreferencesIn(settings_);
        window_.keepDraftsIn(platform::draftsFolder());
        QObject::connect(&platform::events(), &platform::Events::linkFollowed, &window_,
                         [this](const QString& followed) { openLink(*window_, followed); });
        QObject::connect(qApp, &QGuiApplication::focusObjectChanged, &window_, [](QObject* focus) {
            const auto* widget = qobject_cast<QWidget*>(focus);
            pageExpectTyping(widget != nullptr && widget->testAttribute(Qt::WA_InputMethodEnabled));
        });
        openLink(*window_, fragment);
        window_->offerDrafts();

        settling_.callOnTimeout([this] {
            if (!window_->isComputing()) {
                settling_.stop();
                pageShowReady();
            }
        });
        settling_.start(20);
    }

private:
    Preferences preferencesOfLink(const QString& fragment) const
    {
        try {
            return preferencesFor(parseFragment(fragment), Preferences::read(settings_));
        } catch (const InputError&) {
            // Following the link will say what is wrong with it.
            return Preferences::read(settings_);
        }
    }

    QSettings settings_;
    std::unique_ptr<TouchScrolling> scrolling_ =
        platform::isTouched() ? std::make_unique<TouchScrolling>() : nullptr;
    ApplicationWindow window_;
    QTimer settling_;
};

} // namespace

/// It returns at once, and the browser runs the event loop; so nothing that is to last may be on its stack.
int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("expound");
    QCoreApplication::setApplicationName("expound");
    QCoreApplication::setApplicationVersion(EXPOUND_VERSION);
    static int count = argc;
    static QApplication application(count, argv);
    QApplication::setStyle("Fusion");
    loadBundledFonts();
    static Tab tab(qEnvironmentVariable("EXPOUND_LINK"));
    return 0;
}
