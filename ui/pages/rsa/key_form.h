#pragma once

#include "engine/labs/rsa/key.h"
#include "engine/teaching/lesson/view.h"
#include "ui/kit/state/job_runner.h"
#include "ui/kit/widgets/field.h"

namespace expound::ui {

/// Where the key comes from: typed primes, a generator or a file.
class KeyForm : public QWidget {
    Q_OBJECT

public:
    explicit KeyForm(const Appearance& appearance);

    /// Fills in the key's part of a view, and loads it from one.
    void describe(RsaView& view) const;
    void load(const RsaView& view);

    void readTyped();
    void generate();
    bool isBusy() const { return runner_.isBusy(); }

signals:
    /// `origin` says where it came from.
    void keyChanged(const expound::RsaKey& key, const expound::Text& origin);
    void refused(const expound::Text& reason);

private:
    Variant variant() const { return static_cast<Variant>(variant_->currentIndex()); }
    QPushButton* makeFileButton();
    void changeVariant();
    void take(const RsaKey& key, const Text& origin);
    void showTyped(const TypedKey& key);
    /// Without a totient, it takes the one that d is reduced by.
    void takeAndShow(const RsaKey& key, const Text& origin, std::optional<Totient> totient = {});
    void publish();
    void save(const RsaKey& key, const QString& name);

    std::optional<RsaKey> key_;
    Text origin_;
    bool isTyped_ = true;

    QLineEdit* p_ = makeNumberEdit();
    QLineEdit* q_ = makeNumberEdit();
    QLineEdit* e_ = makeNumberEdit();
    QComboBox* order_ = makeChoice(phrase("d modulo"));
    QComboBox* variant_ = makeChoice(phrase("Variant"));
    QLineEdit* bits_ = makeNumberEdit(KeyRecipe().bits);
    QLineEdit* shortBits_ = makeNumberEdit(paperShortBits);
    QLineEdit* seed_ = makeNumberEdit(phrase("none"));
    Field* shortField_;
    QLabel* notice_ = makeNotice();
    JobRunner runner_;
};

} // namespace expound::ui
