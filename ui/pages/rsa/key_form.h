#pragma once

#include "engine/teaching/pages/rsa_view.h"
#include "ui/kit/page/form.h"
#include "ui/kit/state/job_runner.h"
#include "ui/kit/widgets/wrap_layout.h"

#include <array>
#include <optional>
#include <vector>

namespace expound::ui {

/// Where the key comes from: typed numbers, a generator or a file.
class KeyForm : public QWidget {
    Q_OBJECT

public:
    /// The fields that a beginner does not need go into `more`.
    KeyForm(const Appearance& appearance, Form& form, WrapLayout& more);

    void generate();
    /// So that a key that is still being made does not replace the view's.
    void abandonWork() { maker_.abandon(); }
    bool isBusy() const { return maker_.isBusy(); }

    /// Where the view's key came from.
    Text origin() const;
    /// What Key file saves. Nothing while the entries make no key.
    void offerToSave(std::optional<RsaKey> key);

private:
    struct KeptKey {
        GivenKey key;
        Totient totient;
        Text origin;
    };

    Variant variant() const { return static_cast<Variant>(variant_->currentIndex()); }
    Variant typedVariant() const { return canBeMadeFromTwoPrimes(variant()) ? variant() : Variant::Crt; }
    QPushButton* makeFileButton();
    void showKey();
    void showVariant();
    void takeTyped();
    void makeToyKey();
    void changeVariant();
    void takeWhole(const RsaKey& key, const Text& origin);
    /// Undo brings back the one before.
    void replaceKey(const KeptKey& next);
    void undo();
    void putInView(const KeptKey& kept);

    Form& form_;
    const RsaView& view_ = form_.inputs<RsaView>();
    std::optional<RsaKey> savedKey_;
    /// Of a whole key.
    Text origin_;
    /// Since a number was last typed.
    std::vector<KeptKey> replaced_;

    /// In the order of keyEntries.
    std::array<QLineEdit*, keyEntries.size()> entries_{};
    QComboBox* variant_ = makeChoice(phrase("Variant"));
    QLineEdit* bits_ = makeNumberEdit(KeyRecipe().bits);
    QLineEdit* shortBits_ = makeNumberEdit(paperShortBits);
    QLineEdit* seed_ = makeNumberEdit(phrase("none"));
    QPushButton* undo_ = makeButton(phrase("Undo"));
    QList<QAction*> saveActions_;
    Field* shortField_;
    QLabel* notice_ = makeNotice();
    QLabel* note_ = makeLabel("label");
    std::optional<Form::Editor> editor_;
    JobRunner maker_;
};

} // namespace expound::ui
