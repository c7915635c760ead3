#pragma once

#include "ui/kit/widgets/controls.h"

#include <QLineEdit>

namespace expound::ui {

/// A control with its label above it.
class Field : public QWidget {
public:
    /// A width of 0 leaves it to the control.
    Field(const Appearance& appearance, const Text& label, QWidget* control, double widthEms = 0);

    void setWrong(bool wrong);
    /// Leaves the control's accessible name as it was.
    void setLabel(const Text& label);
    QSize sizeHint() const override;

private:
    const Appearance& appearance_;
    QLabel* caption_;
    QWidget* control_;
    double widthEms_;
};

/// Lets a line take any number within the limits, and makes Enter hand the focus back to the page.
void prepareForNumbers(QLineEdit* edit);
QLineEdit* makeNumberEdit(const Text& placeholder = {});

inline std::string textOf(const QLineEdit* edit)
{
    return edit->text().toStdString();
}

/// A long text shows its beginning.
void showFromStart(QLineEdit* edit, const std::string& text);

} // namespace expound::ui
