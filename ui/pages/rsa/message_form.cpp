#include "ui/pages/rsa/message_form.h"

#include "engine/power/core/limits.h"
#include "engine/power/core/number_parser.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/file_dialogs.h"
#include "ui/kit/widgets/wrap_layout.h"

namespace expound::ui {

MessageForm::MessageForm(const Appearance& appearance)
{
    addItems(task_, std::array{phrase("Encrypt, decrypt"), phrase("Sign, verify"),
                               phrase("Sign, then encrypt"), phrase("Decrypt")});
    addItems(kind_, std::array{phrase("Number"), phrase("Text"), phrase("File")});
    addItems(padding_, paddingNames);
    addItems(hash_, hashNames);
    hash_->setCurrentText(plainText(PaddingScheme().hash));
    message_->setText(typed_[0]);
    wrongKey_->setFocusPolicy(Qt::TabFocus);
    wrongKey_->setProperty("look", "field");
    QPushButton* browse = makeButton(phrase("File…"));

    auto* row = new WrapLayout(appearance, 0.5);
    row->add(new Field(appearance, phrase("Task"), task_));
    row->add(new Field(appearance, phrase("Given as"), kind_));
    row->add(new Field(appearance, phrase("Input"), message_, 9), 1);
    row->add(new Field(appearance, {}, browse));
    row->add(new Field(appearance, phrase("Padding"), padding_));
    row->add(new Field(appearance, phrase("Hash"), hash_));
    row->add(new Field(appearance, phrase("Wrong key"), wrongKey_));
    QBoxLayout* column = makeColumn(appearance, 0.3);
    column->addLayout(row);
    column->addWidget(notice_);
    setLayout(column);

    connect(kind_, &QComboBox::currentIndexChanged, this, &MessageForm::changeKind);
    for (const QComboBox* choice : {task_, padding_, hash_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &MessageForm::edited);
    }
    connect(wrongKey_, &QCheckBox::toggled, this, &MessageForm::edited);
    connect(message_, &QLineEdit::textChanged, this, [this](const QString& text) {
        typed_[kind_->currentIndex()] = text;
        emit edited();
    });
    connect(browse, &QPushButton::clicked, this, [this] {
        askToOpen(this, phrase("Choose a file"), [this](const std::filesystem::path& path) {
            kind_->setCurrentIndex(static_cast<int>(MessageKind::File));
            message_->setText(QString::fromStdString(path.string()));
        });
    });
}

void MessageForm::changeKind()
{
    message_->setText(typed_[kind_->currentIndex()]);
    message_->setPlaceholderText(
        plainText(kind() == MessageKind::File && heldFile_ ? phrase("the lesson's copy") : Text()));
    emit edited();
}

Exchange::Request MessageForm::settings() const
{
    return {.task = static_cast<Task>(task_->currentIndex()),
            .scheme = {static_cast<Padding>(padding_->currentIndex()), hashNames[hash_->currentIndex()]},
            .usesWrongKey = wrongKey_->isChecked()};
}

std::function<Exchange::Request()> MessageForm::reader() const
{
    return [chosen = settings(), given = kind(), typed = textOf(message_), held = heldFile_] {
        Exchange::Request request = chosen;
        if (given == MessageKind::Number) {
            request.message = parseNumber(typed);
        } else if (given == MessageKind::Text) {
            request.message = typed;
        } else if (typed.empty() && !held) {
            throw InputError(phrase("Press File… to choose one, or type its path."));
        } else {
            request.message = typed.empty() ? *held : readFile(typed);
        }
        return request;
    };
}

void MessageForm::describe(RsaView& view) const
{
    const Exchange::Request request = reader()();
    view.task = request.task;
    view.scheme = request.scheme;
    view.usesWrongKey = request.usesWrongKey;
    view.messageKind = kind();
    view.message = kind() == MessageKind::File ? std::get<Bytes>(request.message) : textOf(message_);
}

void MessageForm::load(const RsaView& view)
{
    const QSignalBlocker blocker(this);
    const bool isFile = view.messageKind == MessageKind::File;
    heldFile_ = isFile ? std::optional(view.message) : std::nullopt;
    task_->setCurrentIndex(static_cast<int>(view.task));
    kind_->setCurrentIndex(static_cast<int>(view.messageKind));
    typed_[kind_->currentIndex()] = isFile ? QString() : QString::fromStdString(view.message);
    changeKind();
    padding_->setCurrentIndex(static_cast<int>(view.scheme.padding));
    hash_->setCurrentText(plainText(view.scheme.hash));
    wrongKey_->setChecked(view.usesWrongKey);
}

} // namespace expound::ui
