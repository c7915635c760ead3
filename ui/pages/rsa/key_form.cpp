#include "ui/pages/rsa/key_form.h"

#include "engine/labs/rsa/key_file.h"
#include "engine/labs/rsa/libcrypto.h"
#include "engine/power/core/number_parser.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/file_dialogs.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/kit/widgets/wrap_layout.h"

namespace expound::ui {

KeyForm::KeyForm(const Appearance& appearance, Form& form)
    : form_(form), shortField_(new Field(appearance, phrase("dp bits"), shortBits_, 4.2))
{
    addItems(variant_, variants(), &VariantInfo::name);
    QPushButton* generateButton = makeButton(phrase("Generate"), Look::Primary);

    auto* row = new WrapLayout(appearance, 0.5);
    row->add(new Field(appearance, phrase("Prime p"), p_, 5), 1);
    row->add(new Field(appearance, phrase("Prime q"), q_, 5), 1);
    row->add(new Field(appearance, phrase("Public e"), e_, 5), 1);
    row->add(form.field(view_.totient));
    row->add(new Field(appearance, phrase("Variant"), variant_));
    row->add(shortField_);
    row->add(new Field(appearance, phrase("Bits"), bits_, 4.2));
    row->add(new Field(appearance, phrase("Seed"), seed_, 4.2));
    row->add(new Field(appearance, {}, generateButton));
    row->add(new Field(appearance, {}, makeFileButton()));
    QBoxLayout* column = makeColumn(appearance, 0.3);
    column->addLayout(row);
    column->addWidget(notice_);
    column->addWidget(new ProgressStrip(appearance, runner_, phrase("Looking for primes")));
    setLayout(column);

    editor_ = form.bind(view_.key, [this] { showKey(); });
    for (const QLineEdit* edit : {p_, q_, e_}) {
        connect(edit, &QLineEdit::textEdited, this, &KeyForm::takeTyped);
    }
    connect(&runner_, &JobRunner::cancelled, this, &KeyForm::showVariant);
    connect(variant_, &QComboBox::currentIndexChanged, this, &KeyForm::changeVariant);
    connect(generateButton, &QPushButton::clicked, this, &KeyForm::generate);
    connect(&runner_, &JobRunner::failed, this, [this](const InputError& error) {
        derivedFrom_.reset();
        setNotice(notice_, error.message());
        emit refused(error.message());
    });
}

QPushButton* KeyForm::makeFileButton()
{
    QPushButton* button = makeButton(phrase("Key file"));
    QMenu* menu = addMenuTo(button);
    menu->addAction(plainText(phrase("Open…")), this, [this] {
        askToOpen(this, phrase("Open a key or certificate"), [this](const std::filesystem::path& path) {
            runner_.compute([path](const Progress&) { return decodeKey(readFile(path)); },
                            [this, path](const RsaKey& key) {
                                takeWhole(key, phrase("from %1", inQuotes(path.filename().string())));
                            });
        });
    });
    menu->addAction(plainText(phrase("Save as PEM…")), this,
                    [this] { save(key_.value_or(RsaKey()), "key.pem"); });
    menu->addAction(plainText(phrase("Save the public key…")), this, [this] {
        save(key_ ? RsaKey{.n = key_->n, .e = key_->e, .variant = key_->variant} : RsaKey(), "public.pem");
    });
    menu->addAction(plainText(phrase("Save as JSON…")), this,
                    [this] { save(key_.value_or(RsaKey()), "key.json"); });
    return button;
}

void KeyForm::save(const RsaKey& key, const QString& name)
{
    askToSave(this, phrase("Save the key"), name,
              [key](const std::filesystem::path& path) { saveKey(key, path, IfExists::Replace); });
}

void KeyForm::showKey()
{
    TypedKey shown{"", "", ""};
    if (const auto* whole = std::get_if<RsaKey>(&view_.key)) {
        if (whole->primes.size() > 1) {
            shown = {whole->primes[0].str(), whole->primes[1].str()};
        }
        shown.e = whole->e.str();
    } else {
        shown = std::get<TypedKey>(view_.key);
    }
    showFromStart(p_, shown.p);
    showFromStart(q_, shown.q);
    showFromStart(e_, shown.e);
    showVariant();
    origin_ = phrase("from the lesson");
}

void KeyForm::showVariant()
{
    const QSignalBlocker blocker(variant_);
    variant_->setCurrentIndex(static_cast<int>(variantOf(view_.key)));
    shortField_->setVisible(infoOf(variant()).hasShortExponents);
}

void KeyForm::takeTyped()
{
    (*editor_)([this](RsaView& view) {
        view.key = TypedKey{textOf(p_), textOf(q_), textOf(e_),
                            canBeMadeFromTwoPrimes(variant()) ? variant() : Variant::Crt};
    });
    showVariant();
}

void KeyForm::derive()
{
    derivedFrom_.reset();
    const std::pair given(view_.key, view_.totient);
    runner_.compute(
        [given](const Progress& progress) { return wholeKeyOf(given.first, given.second, progress); },
        [this, given](const RsaKey& key) {
            key_ = key;
            derivedFrom_ = given;
            setNotice(notice_, {});
            emit keyChanged(key, std::holds_alternative<TypedKey>(given.first) ? phrase("from your primes")
                                                                               : origin_);
        });
}

void KeyForm::generate()
{

    runner_.compute(
        [bits = textOf(bits_), shortBits = textOf(shortBits_), seed = textOf(seed_),
         chosen = variant()](const Progress& progress) {
            const KeyRecipe recipe{
                isBlank(bits) ? KeyRecipe().bits
                              : parseNumberBetween(bits, phrase("Bits"), leastKeyBits, mostKeyBits),
                chosen,
                isBlank(shortBits)
                    ? std::nullopt
                    : std::optional(parseNumberBetween(shortBits, phrase("dp bits"), 4, mostKeyBits))};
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
        (*editor_)([this](RsaView& view) { std::get<RsaKey>(view.key).variant = variant(); });
    } else {
        generate();
    }
}

void KeyForm::takeWhole(const RsaKey& key, const Text& origin)
{
    derivedFrom_.reset();
    form_.edit([&key](RsaView& view) {
        view.key = key;
        view.totient = key.primes.empty() || key.d < key.lambda() ? Totient::Lambda : Totient::Phi;
    });
    origin_ = origin;
}

} // namespace expound::ui
