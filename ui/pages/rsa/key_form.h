#pragma once

#include "engine/teaching/pages/rsa_view.h"
#include "ui/kit/page/form.h"
#include "ui/kit/state/job_runner.h"

namespace expound::ui {

/// Where the key comes from: typed primes, a generator or a file.
class KeyForm : public QWidget {
    Q_OBJECT

public:
    KeyForm(const Appearance& appearance, Form& form);

    /// Works out the view's key, and then emits keyChanged() or refused().
    void derive();
    /// Whether keyChanged() was last emitted for the key that the view has now.
    bool isDerived() const { return derivedFrom_ == std::pair(view_.key, view_.totient); }
    void generate();
    bool isBusy() const { return runner_.isBusy(); }

signals:
    /// `origin` says where it came from.
    void keyChanged(const expound::RsaKey& key, const expound::Text& origin);
    void refused(const expound::Text& reason);

private:
    Variant variant() const { return static_cast<Variant>(variant_->currentIndex()); }
    QPushButton* makeFileButton();
    void showKey();
    void showVariant();
    void takeTyped();
    void changeVariant();
    void takeWhole(const RsaKey& key, const Text& origin);
    void save(const RsaKey& key, const QString& name);

    Form& form_;
    const RsaView& view_ = form_.inputs<RsaView>();
    std::optional<RsaKey> key_;
    std::optional<std::pair<GivenKey, Totient>> derivedFrom_;
    /// Of a whole key.
    Text origin_;

    QLineEdit* p_ = makeNumberEdit();
    QLineEdit* q_ = makeNumberEdit();
    QLineEdit* e_ = makeNumberEdit();
    QComboBox* variant_ = makeChoice(phrase("Variant"));
    QLineEdit* bits_ = makeNumberEdit(KeyRecipe().bits);
    QLineEdit* shortBits_ = makeNumberEdit(paperShortBits);
    QLineEdit* seed_ = makeNumberEdit(phrase("none"));
    Field* shortField_;
    QLabel* notice_ = makeNotice();
    std::optional<Form::Editor> editor_;
    JobRunner runner_;
};

} // namespace expound::ui
