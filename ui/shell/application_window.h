#pragma once

#include "ui/shell/draft_keeper.h"
#include "ui/shell/main_window.h"

#include <QTimer>

namespace expound::ui {

/// The window with its translation, and what it keeps between runs. A change of language makes the first two
/// anew, and the work carries on.
class ApplicationWindow : public QObject {
public:
    /// Until it is told where, it keeps nothing.
    explicit ApplicationWindow(const Preferences& preferences);

    /// Each preference is written when it changes, so one that came from a flag holds for this run only.
    void keepPreferencesIn(QSettings& settings) { settings_ = &settings; }
    void keepDraftsIn(const QString& folder);
    /// After this the process may end at any moment.
    void flush();

    MainWindow& operator*() const { return *window_; }
    MainWindow* operator->() const { return window_.get(); }

private:
    void open(const Preferences& preferences);
    void changeLanguage(Language language);
    void writePreferences();

    QSettings* settings_ = nullptr;
    Preferences written_;
    /// Dragging the window changes its place many times a second.
    QTimer pause_;
    std::optional<DraftKeeper> drafts_;
    std::optional<Translation> translation_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace expound::ui
