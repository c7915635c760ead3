#pragma once

#include "engine/rsa/exchange.h"
#include "ui/widgets/field.h"

#include <QCheckBox>

namespace expound::ui {

/// What is sent, and how.
class MessageForm : public QWidget {
    Q_OBJECT

public:
    explicit MessageForm(const Appearance& appearance);

    /// Gives a function that reads the present entries, on any thread. That throws InputError.
    std::function<Exchange::Request()> reader() const;
    void showMessage(const Text& message) { setNotice(notice_, message); }

signals:
    void edited();

private:
    enum class Kind { Number, Text, File };

    Kind kind() const { return static_cast<Kind>(kind_->currentIndex()); }
    void changeKind();

    QComboBox* task_ = makeChoice(phrase("Task"));
    QComboBox* kind_ = makeChoice(phrase("Given as"));
    QLineEdit* message_ = makeNumberEdit();
    QComboBox* padding_ = makeChoice(phrase("Padding"));
    QComboBox* hash_ = makeChoice(phrase("Hash"));
    QCheckBox* wrongKey_ = new QCheckBox;
    QLabel* notice_ = makeNotice();
    /// What was typed for each kind.
    std::array<QString, 3> typed_{"65", "Hi!", ""};
};

} // namespace expound::ui
