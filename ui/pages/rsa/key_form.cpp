#include "ui/pages/rsa/key_form.h"

#include "engine/labs/rsa/key_file.h"
#include "engine/labs/rsa/libcrypto.h"
#include "engine/power/core/number_parser.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/file_dialogs.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/kit/widgets/wrap_layout.h"

namespace expound::ui {

namespace {

Integer numberCalled(const char* name, const std::string& typed)
{
    try {
        return parseNumber(typed);
    } catch (const InputError& error) {
        throw InputError(formula("%1: %2", formula(name), error.message()));
    }
}

} // namespace

KeyForm::KeyForm(const Appearance& appearance)
    : shortField_(new Field(appearance, phrase("dp bits"), shortBits_, 4.2))
{
    showTyped({});
    order_->addItems({"φ", "λ"});
    addItems(variant_, variants(), &VariantInfo::name);
    variant_->setCurrentIndex(static_cast<int>(Variant::Crt));
    QPushButton* generateButton = makeButton(phrase("Generate"), Look::Primary);

    auto* row = new WrapLayout(appearance, 0.5);
    row->add(new Field(appearance, phrase("Prime p"), p_, 5), 1);
    row->add(new Field(appearance, phrase("Prime q"), q_, 5), 1);
    row->add(new Field(appearance, phrase("Public e"), e_, 5), 1);
    row->add(new Field(appearance, phrase("d modulo"), order_));
    row->add(new Field(appearance, phrase("Variant"), variant_));
    row->add(shortField_);
    row->add(new Field(appearance, phrase("Bits"), bits_, 4.2));
    row->add(new Field(appearance, phrase("Seed"), seed_, 4.2));
    row->add(new Field(appearance, {}, generateButton));
    row->add(new Field(appearance, {}, makeFileButton()));
    shortField_->hide();
    QBoxLayout* column = makeColumn(appearance, 0.3);
    column->addLayout(row);
    column->addWidget(notice_);
    column->addWidget(new ProgressStrip(appearance, runner_, phrase("Looking for primes")));
    setLayout(column);

    for (const QLineEdit* edit : {p_, q_, e_}) {
        connect(edit, &QLineEdit::textEdited, this, &KeyForm::readTyped);
    }
    connect(order_, &QComboBox::currentIndexChanged, this, &KeyForm::publish);
    connect(variant_, &QComboBox::currentIndexChanged, this, &KeyForm::changeVariant);
    connect(generateButton, &QPushButton::clicked, this, &KeyForm::generate);
    connect(&runner_, &JobRunner::failed, this, [this](const InputError& error) {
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
                                takeAndShow(key, phrase("from %1", inQuotes(path.filename().string())));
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

void KeyForm::showTyped(const TypedKey& key)
{
    showFromStart(p_, key.p);
    showFromStart(q_, key.q);
    showFromStart(e_, key.e);
}

void KeyForm::describe(RsaView& view) const
{
    view.totient = static_cast<Totient>(order_->currentIndex());
    if (isTyped_ && canBeMadeFromTwoPrimes(variant())) {
        view.key = TypedKey{textOf(p_), textOf(q_), textOf(e_), variant()};
    } else if (key_) {
        view.key = *key_;
    }
}

void KeyForm::load(const RsaView& view)
{
    const QSignalBlocker variantBlocker(variant_);
    const QSignalBlocker orderBlocker(order_);
    runner_.abandon();
    order_->setCurrentIndex(static_cast<int>(view.totient));
    if (const auto* typed = std::get_if<TypedKey>(&view.key)) {
        showTyped(*typed);
        variant_->setCurrentIndex(static_cast<int>(typed->variant));
        shortField_->hide();
        readTyped();
    } else {
        takeAndShow(std::get<RsaKey>(view.key), phrase("from the lesson"), view.totient);
    }
}

void KeyForm::readTyped()
{
    isTyped_ = true;
    if (!canBeMadeFromTwoPrimes(variant())) {
        return variant_->setCurrentIndex(static_cast<int>(Variant::Crt));
    }
    runner_.compute(
        [p = textOf(p_), q = textOf(q_), e = textOf(e_), chosen = variant()](const Progress& progress) {
            const std::array numbers{numberCalled("p", p), numberCalled("q", q), numberCalled("e", e)};
            return keyFromPrimes(numbers[0], numbers[1], numbers[2], chosen, progress);
        },
        [this](const RsaKey& key) { take(key, phrase("from your primes")); });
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
            takeAndShow(key,
                        isSeeded ? phrase("seeded, so predictable") : phrase("from OpenSSL's generator"));
        });
}

/// The key stays if it can serve the new variant.
void KeyForm::changeVariant()
{
    shortField_->setVisible(infoOf(variant()).hasShortExponents);
    if (isTyped_ && canBeMadeFromTwoPrimes(variant())) {
        readTyped();
    } else if (key_ && variant() <= Variant::Crt && infoOf(key_->variant).hasPkcs1Form) {
        key_->variant = variant();
        publish();
    } else {
        generate();
    }
}

void KeyForm::takeAndShow(const RsaKey& key, const Text& origin, std::optional<Totient> totient)
{
    isTyped_ = false;
    const bool hasPrimes = key.primes.size() > 1;
    showTyped({hasPrimes ? key.primes[0].str() : "", hasPrimes ? key.primes[1].str() : "", key.e.str()});
    const QSignalBlocker variantBlocker(variant_);
    const QSignalBlocker orderBlocker(order_);
    variant_->setCurrentIndex(static_cast<int>(key.variant));
    order_->setCurrentIndex(static_cast<int>(
        totient.value_or(key.primes.empty() || key.d < key.lambda() ? Totient::Lambda : Totient::Phi)));
    shortField_->setVisible(infoOf(key.variant).hasShortExponents);
    take(key, origin);
}

void KeyForm::take(const RsaKey& key, const Text& origin)
{
    key_ = key;
    origin_ = origin;
    publish();
}

void KeyForm::publish()
{
    if (!key_) {
        return;
    }
    if (!key_->primes.empty()) {
        mpz_invert(raw(key_->d), raw(key_->e),
                   raw(order_->currentIndex() == 0 ? key_->phi() : key_->lambda()));
    }
    setNotice(notice_, {});
    emit keyChanged(*key_, origin_);
}

} // namespace expound::ui
