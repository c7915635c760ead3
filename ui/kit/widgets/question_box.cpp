#include "ui/kit/widgets/question_box.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/file_dialogs.h"

#include <QMessageBox>
#include <QPushButton>

namespace expound::ui {

void askUser(QWidget* parent, const Text& question, const std::vector<Reply>& replies, const Text& doNothing)
{
    auto* box =
        new QMessageBox(QMessageBox::Question, "Expound", plainText(question), QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* first = nullptr;
    for (const Reply& reply : replies) {
        QPushButton* button = box->addButton(plainText(reply.label), QMessageBox::ActionRole);
        button->setAccessibleName(button->text());
        // The box closes first, since the action may open another.
        QObject::connect(box, &QDialog::finished, parent, [parent, box, button, action = reply.action] {
            if (box->clickedButton() == button) {
                warnOnFailure(parent, action);
            }
        });
        first = first != nullptr ? first : button;
    }
    QPushButton* cancel = box->addButton(plainText(doNothing), QMessageBox::RejectRole);
    cancel->setAccessibleName(cancel->text());
    // Last, since in Qt 6.8 each added button moves the focus, and Enter would take a later reply.
    box->setDefaultButton(first);
    box->open();
}

} // namespace expound::ui
