#include "ui/widgets/file_dialogs.h"

#include "ui/state/qt_text.h"

namespace expound::ui {

void askForFile(QWidget* parent, const Text& title, QFileDialog::AcceptMode mode, const QString& suggestion,
                const std::function<void(const std::string& path)>& chosen)
{
    auto* dialog = new QFileDialog(parent, plainText(title), suggestion);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    dialog->setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [chosen](const QString& path) { chosen(QFile::encodeName(path).toStdString()); });
    dialog->open();
}

} // namespace expound::ui
