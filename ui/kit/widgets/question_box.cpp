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
    box->setDefaultButton(first);
    box->open();
    // A browser activates the box before its buttons are shown, which moves the focus, and with it Enter, to
    // the second.
    first->setFocus();
}

} // namespace expound::ui
