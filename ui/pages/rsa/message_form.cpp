#include "ui/pages/rsa/message_form.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/file_dialogs.h"
#include "ui/kit/widgets/wrap_layout.h"

namespace expound::ui {

MessageForm::MessageForm(const Appearance& appearance, Form& form) : form_(form)
{
    Field* kindField = form.field(view_.messageKind);
    auto* kind = kindField->findChild<QComboBox*>();
    QPushButton* browse = makeButton(phrase("File…"));
    auto* row = new WrapLayout(appearance, 0.5);
    row->add(form.field(view_.task));
    row->add(kindField);
    row->add(form.labelled(view_.message, message_, 9), 1);
    row->add(new Field(appearance, {}, browse));
    row->add(form.field(view_.scheme.padding));
    row->add(form.field(view_.scheme.hash));
    row->add(form.field(view_.usesWrongKey));
    QBoxLayout* column = makeColumn(appearance, 0.3);
    column->addLayout(row);
    column->addWidget(notice_);
    setLayout(column);

    connect(kind, &QComboBox::currentIndexChanged, this, [this] {
        if (!form_.isShowing()) {
            showKind();
            takeTyped();
        }
    });
    connect(message_, &QLineEdit::textChanged, this, &MessageForm::takeTyped);
    connect(&reader_, &JobRunner::failed, this, [this](const InputError& error) { editor_.refuse(error); });
    connect(browse, &QPushButton::clicked, this, [this, kind] {
        askToOpen(this, phrase("Choose a file"), [this, kind](const std::filesystem::path& path) {
            kind->setCurrentIndex(static_cast<int>(MessageKind::File));
            message_->setText(QString::fromStdString(path.string()));
        });
    });
}

void MessageForm::showInput()
{
    const bool isFile = view_.messageKind == MessageKind::File;
    reader_.abandon();
    heldFile_ = isFile ? std::optional(view_.message) : std::nullopt;
    typed() = isFile ? "" : view_.message;
    showKind();
}

void MessageForm::showKind()
{
    const QSignalBlocker blocker(message_);
    showFromStart(message_, typed());
    message_->setPlaceholderText(plainText(
        view_.messageKind == MessageKind::File && heldFile_ ? phrase("the lesson's copy") : Text()));
}

void MessageForm::takeTyped()
{
    const auto take = [this](const Bytes& message) {
        editor_([&message](RsaView& view) { view.message = message; });
    };
    reader_.abandon();
    typed() = textOf(message_);
    if (view_.messageKind != MessageKind::File) {
        take(typed());
    } else if (!typed().empty()) {
        reader_.compute([path = typed()](const Progress&) { return readFile(path); }, take);
    } else if (heldFile_) {
        take(*heldFile_);
    } else {
        editor_.refuse(InputError(phrase("Press File… to choose one, or type its path.")));
    }
}

} // namespace expound::ui
