#include "ui/shell/application_window.h"

#include "ui/kit/platform/platform.h"

namespace expound::ui {

ApplicationWindow::ApplicationWindow(const Preferences& preferences) : written_(preferences)
{
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    pause_.callOnTimeout(this, &ApplicationWindow::writePreferences);
    open(preferences);
}

void ApplicationWindow::keepDraftsIn(const QString& folder)
{
    window_->keepDraftsWith(drafts_.emplace(folder));
}

void ApplicationWindow::flush()
{
    writePreferences();
    if (drafts_) {
        drafts_->flush();
    }
}

void ApplicationWindow::writePreferences()
{
    if (settings_ != nullptr) {
        const Preferences now = window_->preferences();
        now.write(*settings_, std::exchange(written_, now));
        settings_->sync();
    }
}

void ApplicationWindow::open(const Preferences& preferences)
{
    translation_.emplace(preferences.language);
    window_ = std::make_unique<MainWindow>(preferences);
    // The menu that asks must have closed before its window is deleted.
    connect(window_.get(), &MainWindow::languageChosen, this, &ApplicationWindow::changeLanguage,
            Qt::QueuedConnection);
    connect(window_.get(), &MainWindow::preferencesChanged, &pause_, qOverload<>(&QTimer::start));
}

void ApplicationWindow::changeLanguage(Language language)
{
    const std::unique_ptr<MainWindow> old = std::move(window_);
    Preferences preferences = old->preferences();
    preferences.language = language;
    open(preferences);
    window_->takeOver(*old);
    if (drafts_) {
        window_->keepDraftsWith(*drafts_);
    }
    platform::showMainWindow(*window_);
    writePreferences();
}

} // namespace expound::ui
