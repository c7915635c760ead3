#include "ui/widgets/export_button.h"

#include "ui/state/qt_text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSaveFile>

namespace expound::ui {

ExportButton::ExportButton() : QPushButton(plainText(phrase("Export")))
{
    setAccessibleName(text());
    setProperty("look", "small");
    setFocusPolicy(Qt::TabFocus);
    addMenuTo(this);
}

void ExportButton::addFile(const Text& title, const QString& suffix,
                           std::function<bool(const QString&)> write)
{
    menu()->addAction(
        plainText(formula("%1…", title)), this, [this, title, suffix, write = std::move(write)] {
            auto* dialog = new QFileDialog(this, plainText(title), name_ + "." + suffix,
                                           suffix.toUpper() + " (*." + suffix + ")");
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setAcceptMode(QFileDialog::AcceptSave);
            dialog->setDefaultSuffix(suffix);
            connect(dialog, &QFileDialog::fileSelected, this, [this, write](const QString& path) {
                if (!write(path)) {
                    const Text message = phrase("%1 could not be written; choose another folder.",
                                                inQuotes(path.toStdString(), 40));
                    auto* box = new QMessageBox(QMessageBox::Warning, text(), plainText(message),
                                                QMessageBox::Ok, this);
                    box->setTextFormat(Qt::PlainText);
                    box->setAttribute(Qt::WA_DeleteOnClose);
                    box->open();
                }
            });
            dialog->open();
        });
}

void ExportButton::addText(const Text& title, const QString& suffix, std::function<std::string()> content)
{
    addFile(title, suffix, [content = std::move(content)](const QString& path) {
        QSaveFile file(path);
        return file.open(QIODevice::WriteOnly) && file.write(QByteArray::fromStdString(content())) >= 0 &&
               file.commit();
    });
}

} // namespace expound::ui
