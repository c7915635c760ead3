#include "ui/pages/rsa/key_form.h"

#include "engine/labs/rsa/key_file.h"
#include "engine/labs/rsa/libcrypto.h"
#include "engine/power/core/number_parser.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/file_dialogs.h"
#include "ui/kit/widgets/progress_strip.h"

#include <QSignalBlocker>

namespace expound::ui {

KeyForm::KeyForm(const Appearance& appearance, Form& form, WrapLayout& more)
    : form_(form), shortField_(new Field(appearance, phrase("Bits of dp"), shortBits_, 5))
{
    addItems(variant_, variants(), &VariantInfo::name);
    const std::array labels{phrase("Prime p"),  phrase("Prime q"),   phrase("Modulus n"),
                            phrase("Public e"), phrase("Private d"), formula("φ(n)")};
    auto* row = new WrapLayout(appearance, 0.5);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        entries_[i] = makeNumberEdit(formula("?"));
        entries_[i]->setToolTip(
            toolTipText(phrase("Type what the problem gives, and leave the other fields empty.")));
        connect(entries_[i], &QLineEdit::textEdited, this, [this] {
            replaced_.clear();
            undo_->setEnabled(false);
            takeTyped();
        });
        row->add(new Field(appearance, labels[i], entries_[i], 4.6), 1);
    }
    const auto addButton = [&](QPushButton* button, const Text& tip, const std::function<void()>& action) {
        button->setToolTip(toolTipText(tip));
        connect(button, &QPushButton::clicked, this, action);
        row->add(new Field(appearance, {}, button));
    };
    addButton(makeButton(phrase("Clear")), phrase("Empties the key's fields."),
              [this] { replaceKey({TypedKey{"", "", "", typedVariant()}, view_.totient}); });
    addButton(makeButton(phrase("Toy key")), phrase("Picks two small primes and an e, for working by hand."),
              [this] { makeToyKey(); });
    addButton(makeButton(phrase("Generate")), phrase("Makes a key of real size. Its length is under More."),
              [this] { generate(); });
    addButton(undo_, phrase("Brings back the key that a button replaced."), [this] { undo(); });
    undo_->setEnabled(false);
    row->add(new Field(appearance, {}, makeFileButton()));

    more.add(form.underMore(form.field(view_.totient)));
    more.add(form.underMore(new Field(appearance, phrase("Variant"), variant_),
                            [this] { return variantOf(view_.key) != Variant::Crt; }));
    more.add(shortField_);
    for (const auto& [label, edit] : {std::pair(phrase("Bits"), bits_), std::pair(phrase("Seed"), seed_)}) {
        more.add(form.underMore(new Field(appearance, label, edit, 4.2),
                                [line = edit] { return !line->text().isEmpty(); }));
    }

    note_->setAccessibleName(plainText(phrase("Note")));
    note_->setWordWrap(true);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* column = makeColumn(appearance, 0.3);
    column->addLayout(row);
    column->addWidget(notice_);
    column->addWidget(note_);
    column->addWidget(new ProgressStrip(appearance, maker_, phrase("Looking for primes")));
    setLayout(column);

    editor_ = form.bind(view_.key, [this] { showKey(); });
    connect(variant_, &QComboBox::currentIndexChanged, this, &KeyForm::changeVariant);
    connect(&maker_, &JobRunner::cancelled, this, &KeyForm::showVariant);
    connect(&maker_, &JobRunner::failed, this,
            [this](const InputError& error) { setNotice(notice_, error.message()); });
}

Text KeyForm::origin() const
{
    return std::holds_alternative<TypedKey>(view_.key) ? phrase("from your numbers") : origin_;
}

void KeyForm::offerToSave(std::optional<RsaKey> key)
{
    savedKey_ = std::move(key);
    for (QAction* action : saveActions_) {
        action->setEnabled(savedKey_.has_value());
    }
}

QPushButton* KeyForm::makeFileButton()
{
    QPushButton* button = makeButton(phrase("Key file"));
    QMenu* menu = addMenuTo(button);
    menu->addAction(plainText(phrase("Open…")), this, [this] {
        askToOpen(this, phrase("Open a key or certificate"), [this](const std::filesystem::path& path) {
            maker_.compute([path](const Progress&) { return openKey(readFile(path)); },
                           [this, path](const OpenedKey& opened) {
                               takeWhole(opened.key, phrase("from %1", inQuotes(path.filename().string())));
                               setNotice(note_, opened.note);
                           });
        });
    });
    const auto addSaving = [this, menu](const Text& title, const QString& name, Exchange::Half half) {
        saveActions_ += menu->addAction(plainText(title), this, [this, name, half] {
            RsaKey key = savedKey_.value();
            if (half == Exchange::Half::Public) {
                key.d = 0;
                key.primes.clear();
            }
            askToSave(this, phrase("Save the key"), name,
                      [key](const std::filesystem::path& path) { saveKey(key, path, IfExists::Replace); });
        });
    };
    addSaving(phrase("Save as PEM…"), "key.pem", Exchange::Half::Private);
    addSaving(phrase("Save the public key…"), "public.pem", Exchange::Half::Public);
    addSaving(phrase("Save as JSON…"), "key.json", Exchange::Half::Private);
    offerToSave({});
    return button;
}

void KeyForm::showKey()
{
    const TypedKey shown = entriesOf(view_.key);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        showFromStart(entries_[i], shown.*keyEntries[i].typed);
    }
    showVariant();
    setNotice(notice_, {});
    setNotice(note_, noteOnEntries(shown));
    origin_ = phrase("from the lesson");
}

void KeyForm::showVariant()
{
    const QSignalBlocker blocker(variant_);
    variant_->setCurrentIndex(static_cast<int>(variantOf(view_.key)));
    setShown(*shortField_, infoOf(variant()).hasShortExponents);
}

void KeyForm::takeTyped()
{
    maker_.abandon();
    TypedKey typed{.variant = typedVariant()};
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        typed.*keyEntries[i].typed = isBlank(textOf(entries_[i])) ? "" : textOf(entries_[i]);
    }
    (*editor_)([&typed](RsaView& view) { view.key = typed; });
    showVariant();
    setNotice(notice_, {});
    setNotice(note_, noteOnEntries(typed));
}

void KeyForm::makeToyKey()
{
    try {
        KeyClues clues = handSizedClues(isBlank(textOf(seed_)) ? freshSeed() : parseSeed(textOf(seed_)));
        clues.variant = variant() == Variant::Plain ? Variant::Plain : Variant::Crt;
        replaceKey({typedKeyOf(clues), Totient::Phi});
    } catch (const InputError& error) {
        setNotice(notice_, error.message());
    }
}

void KeyForm::generate()
{
    maker_.compute(
        [bits = textOf(bits_), shortBits = textOf(shortBits_), seed = textOf(seed_),
         chosen = variant()](const Progress& progress) {
            const KeyRecipe recipe{
                isBlank(bits) ? KeyRecipe().bits
                              : parseNumberBetween(bits, phrase("Bits"), leastKeyBits, mostKeyBits),
                chosen,
                isBlank(shortBits) || !infoOf(chosen).hasShortExponents
                    ? std::nullopt
                    : std::optional(parseNumberBetween(shortBits, phrase("Bits of dp"), 4, mostKeyBits))};
            return isBlank(seed) ? generateKey(recipe, {unpredictableBits}, progress)
                                 : predictableKey(recipe, parseSeed(seed), progress);
        },
        [this, isSeeded = !isBlank(textOf(seed_))](const RsaKey& key) {
            takeWhole(key, isSeeded ? phrase("seeded, so predictable") : phrase("from OpenSSL's generator"));
        });
}

/// The key stays if it can serve the new variant.
void KeyForm::changeVariant()
{
    shortField_->setVisible(infoOf(variant()).hasShortExponents);
    const auto* whole = std::get_if<RsaKey>(&view_.key);
    if (whole == nullptr && canBeMadeFromTwoPrimes(variant())) {
        takeTyped();
    } else if (whole != nullptr && variant() <= Variant::Crt && infoOf(whole->variant).hasPkcs1Form) {
        maker_.abandon();
        (*editor_)([this](RsaView& view) { std::get<RsaKey>(view.key).variant = variant(); });
    } else {
        generate();
    }
}

void KeyForm::takeWhole(const RsaKey& key, const Text& origin)
{
    replaceKey({key, !key.primes.empty() && key.d < key.lambda() ? Totient::Lambda : Totient::Phi, origin});
}

void KeyForm::replaceKey(const KeptKey& next)
{
    if (next.key != view_.key) {
        replaced_.push_back({view_.key, view_.totient, origin_});
    }
    putInView(next);
}

void KeyForm::undo()
{
    const KeptKey earlier = replaced_.back();
    replaced_.pop_back();
    putInView(earlier);
}

void KeyForm::putInView(const KeptKey& kept)
{
    maker_.abandon();
    undo_->setEnabled(!replaced_.empty());
    form_.note([&kept](RsaView& view) {
        view.key = kept.key;
        view.totient = kept.totient;
    });
    showKey();
    origin_ = kept.origin;
    form_.edit([](RsaView&) {});
}

} // namespace expound::ui
