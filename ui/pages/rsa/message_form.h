#pragma once

#include "engine/labs/rsa/exchange.h"
#include "engine/teaching/lesson/view.h"
#include "ui/kit/widgets/field.h"

#include <QCheckBox>

namespace expound::ui {

/// What is sent, and how.
class MessageForm : public QWidget {
    Q_OBJECT

public:
    explicit MessageForm(const Appearance& appearance);

    /// Gives a function that reads the present entries, on any thread. That throws InputError.
    std::function<Exchange::Request()> reader() const;
    /// Fills in the message's part of a view, and loads it from one. Throws InputError.
    void describe(RsaView& view) const;
    void load(const RsaView& view);

    void showMessage(const Text& message) { setNotice(notice_, message); }

signals:
    void edited();

private:
    MessageKind kind() const { return static_cast<MessageKind>(kind_->currentIndex()); }
    Exchange::Request settings() const;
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
    /// A scene's copy of a file, which stands in while no path is typed.
    std::optional<Bytes> heldFile_;
};

} // namespace expound::ui
