#pragma once

#include "ui/widgets/controls.h"

#include <QPushButton>

namespace expound::ui {

/// A menu of things to save. Each asks for a file, and says so if it cannot be written.
class ExportButton : public QPushButton {
public:
    ExportButton();

    /// `write` is given the path, and returns whether it succeeded.
    void addFile(const Text& title, const QString& suffix, std::function<bool(const QString&)> write);
    void addText(const Text& title, const QString& suffix, std::function<std::string()> content);

    /// Without a suffix.
    void suggestName(const QString& name) { name_ = name; }

private:
    QString name_;
};

} // namespace expound::ui
