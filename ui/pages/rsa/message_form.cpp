#include "ui/pages/rsa/message_form.h"

#include "engine/core/number_parser.h"
#include "ui/state/qt_text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/wrap_layout.h"

namespace expound::ui {

MessageForm::MessageForm(const Appearance& appearance)
{
    const auto fill = [](QComboBox* choice, const std::vector<Text>& items) {
        for (const Text& item : items) {
            choice->addItem(plainText(item));
        }
    };
    fill(task_, {phrase("Encrypt, decrypt"), phrase("Sign, verify"), phrase("Sign, then encrypt"),
                 phrase("Decrypt")});
    fill(kind_, {phrase("Number"), phrase("Text"), phrase("File")});
    fill(padding_, {paddingNames.begin(), paddingNames.end()});
    fill(hash_, {hashNames.begin(), hashNames.end()});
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
        askForFile(this, phrase("Choose a file"), QFileDialog::AcceptOpen, {},
                   [this](const std::string& path) {
                       kind_->setCurrentIndex(static_cast<int>(Kind::File));
                       message_->setText(QString::fromStdString(path));
                   });
    });
}

void MessageForm::changeKind()
{
    message_->setText(typed_[kind_->currentIndex()]);
    emit edited();
}

std::function<Exchange::Request()> MessageForm::reader() const
{
    const Exchange::Request settings{
        .task = static_cast<Task>(task_->currentIndex()),
        .scheme = {static_cast<Padding>(padding_->currentIndex()), hashNames[hash_->currentIndex()]},
        .usesWrongKey = wrongKey_->isChecked()};
    return [settings, given = kind(), typed = message_->text().toStdString()] {
        Exchange::Request request = settings;
        if (given == Kind::Number) {
            request.message = parseNumber(typed);
        } else if (given == Kind::File && typed.empty()) {
            throw InputError(phrase("Press File… to choose one, or type its path."));
        } else {
            request.message = given == Kind::File ? readFile(typed) : typed;
        }
        return request;
    };
}

} // namespace expound::ui
