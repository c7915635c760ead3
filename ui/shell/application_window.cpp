#include "ui/shell/application_window.h"

namespace expound::ui {

ApplicationWindow::ApplicationWindow(const Preferences& preferences)
{
    open(preferences);
}

void ApplicationWindow::open(const Preferences& preferences)
{
    translation_.emplace(preferences.language);
    window_ = std::make_unique<MainWindow>(preferences);
    // The menu that asks must have closed before its window is deleted.
    connect(window_.get(), &MainWindow::languageChosen, this, &ApplicationWindow::changeLanguage,
            Qt::QueuedConnection);
}

void ApplicationWindow::changeLanguage(Language language)
{
    const std::unique_ptr<MainWindow> old = std::move(window_);
    Preferences preferences = old->preferences();
    preferences.language = language;
    open(preferences);
    window_->takeOver(*old);
    window_->show();
}

} // namespace expound::ui
