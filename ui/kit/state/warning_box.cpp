#include "ui/kit/state/warning_box.h"

#include "ui/kit/state/qt_text.h"

#include <QMessageBox>

namespace expound::ui {

void showWarning(QWidget* parent, const Text& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, "Expound", plainText(message), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace expound::ui
