#include "ui/kit/widgets/file_dialogs.h"

#include "engine/labs/rsa/key_detection.h"
#include "engine/labs/system/files.h"
#include "engine/power/core/input_error.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/question_box.h"

#include <QFileDialog>

namespace expound::ui {

namespace {

QFileDialog* makeDialog(QWidget* parent, const Text& title, const QString& start, const QString& ending,
                        const FileChosen& chosen)
{
    auto* dialog = new QFileDialog(parent, plainText(title), start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (!ending.isEmpty()) {
        dialog->setNameFilters({"*." + ending, plainText(phrase("All files (*)"))});
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [parent, chosen](const QString& name) {
        warnOnFailure(parent, [&] { chosen(pathOf(name)); });
    });
    return dialog;
}

} // namespace

void askToOpen(QWidget* parent, const Text& title, const FileChosen& chosen, const QString& ending)
{
    QFileDialog* dialog = makeDialog(parent, title, {}, ending, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askToSave(QWidget* parent, const Text& title, const QString& suggestion, const FileChosen& chosen)
{
    const QString ending = QFileInfo(suggestion).suffix();
    QFileDialog* dialog =
        makeDialog(parent, title, suggestion, ending, [=](const std::filesystem::path& path) {
            if (!holdsPrivateKey(path)) {
                return chosen(path);
            }
            askUser(parent,
                    phrase("%1 holds a private key. If you replace it, that key is lost for good.",
                           quotedPath(path.filename())),
                    {{phrase("Choose another name"), [=] { askToSave(parent, title, suggestion, chosen); }},
                     {phrase("Replace the key"), [=] { chosen(path); }}});
        });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->open();
}

void warnOnFailure(QWidget* parent, const std::function<void()>& action)
{
    try {
        action();
    } catch (const InputError& error) {
        showWarning(parent, error.message());
    }
}

} // namespace expound::ui
