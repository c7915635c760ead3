#pragma once

#include "ui/shell/main_window.h"

namespace expound::ui {

/// The window with its translation. A change of language makes both anew, and the work carries on.
class ApplicationWindow : public QObject {
public:
    explicit ApplicationWindow(const Preferences& preferences);

    MainWindow& operator*() const { return *window_; }
    MainWindow* operator->() const { return window_.get(); }

private:
    void open(const Preferences& preferences);
    void changeLanguage(Language language);

    std::optional<Translation> translation_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace expound::ui
