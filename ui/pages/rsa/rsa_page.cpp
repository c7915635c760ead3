#include "ui/pages/rsa/rsa_page.h"

#include "engine/labs/rsa/decryptor.h"
#include "engine/labs/rsa/key_table.h"
#include "engine/power/core/quantity.h"
#include "engine/power/execution/narration.h"
#include "engine/teaching/pages/explore_view.h"
#include "engine/teaching/pages/walk_requests.h"
#include "ui/kit/page/page_layout.h"
#include "ui/kit/widgets/clipboard.h"
#include "ui/kit/widgets/file_dialogs.h"
#include "ui/kit/widgets/progress_strip.h"

namespace expound::ui {

RsaPage::RsaPage(Appearance& appearance) : Page(appearance, RsaView::page())
{
    QPushButton* save = makeButton(phrase("Save the result"), Look::Small);

    keyCard_->addControl(openUp_);
    keyCard_->body().addWidget(keyView_, 1);
    keyCard_->setData({[this](TableFormat) { return key_ ? keyTable(*key_, unlimitedRoom) : Table(); }});
    messageCard_->addControl(save);
    messageCard_->setData({[this](TableFormat) { return exchange_.wholeTable(); }});
    messageCard_->setRemark(phrase("for teaching, not for guarding secrets"));
    messageCard_->body().addWidget(stages_, 1);
    messageCard_->body().addWidget(outcome_);
    messageCard_->body().addWidget(lesson_);
    variantCard_->body().addWidget(working_, 1);
    variantCard_->body().addWidget(drawback_);

    auto* cards = new WrapLayout(appearance, 0.55);
    cards->add(keyCard_, 1);
    cards->add(messageCard_, 3);
    QBoxLayout* content = makeContentColumn(appearance);
    content->addWidget(hiddenOnStage(appearance, keyForm_));
    content->addWidget(hiddenOnStage(appearance, messageForm_));
    content->addWidget(new ProgressStrip(appearance, runner_, phrase("Computing")));
    content->addWidget(upper_ = widgetWith(cards), 3);
    content->addWidget(variantCard_, 2);
    setLayout(pageLayout(appearance, content));

    connect(keyForm_, &KeyForm::keyChanged, this, &RsaPage::takeKey);
    connect(keyForm_, &KeyForm::refused, this, [this](const Text& reason) {
        runner_.abandon();
        recordProblem(reason);
        setDimmed({keyCard_, messageCard_, variantCard_}, true);
    });
    // The key is worked out even while the message is wrong.
    connect(&form_, &Form::edited, this, [this] {
        if (!keyForm_->isDerived()) {
            keyForm_->derive();
        }
    });
    connect(save, &QPushButton::clicked, this, &RsaPage::saveOutput);
    connect(working_, &WorkingView::opened, this,
            [this](const Problem& problem) { emit viewRequested(ExploreView{exampleOf(problem)}); });
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(stages_, signal, this, &RsaPage::activateStage);
        connect(keyView_, signal, this, [this](const QModelIndex& index) {
            copyToClipboard(QString::fromStdString(numbersOf(*key_)[index.row()].value.str()));
        });
    }
    showFailuresOf(runner_);
}

QPushButton* RsaPage::makeOpenUpButton()
{
    QPushButton* button = makeButton(phrase("Open up"), Look::Small);
    button->setEnabled(false);
    QMenu* menu = addMenuTo(button);
    menu->addAction(plainText(phrase("d, by Euclid's algorithm")), this, [this] {
        emit viewRequested(
            inverseWalk(key_->e, key_->d == inverse(key_->e, key_->phi()) ? key_->phi() : key_->lambda()));
    });
    for (const int i : {0, 1}) {
        menu->addAction(plainText(phrase("The prime %1, under test", formula(i == 0 ? "p" : "q"))), this,
                        [this, i] { emit viewRequested(primeTestWalk(key_->primes[i])); });
    }
    menu->addAction(plainText(phrase("The recombination modulo p and q")), this, [this] {
        const Integer c = exchange_.working.boxes.empty() ? 2 : exchange_.working.boxes.front().value;
        emit viewRequested(recombinationWalk(c, *key_));
    });
    return button;
}

void RsaPage::load(int)
{
    runner_.abandon();
    keyForm_->derive();
}

void RsaPage::follow()
{
    runner_.abandon();
    if (keyForm_->isDerived()) {
        runner_.compute(
            [key = *key_, view = view_](const Progress& progress) {
                return Exchange::run(key, view.request(), progress);
            },
            [this](const Exchange& done) { present(done); });
    }
}

void RsaPage::showError(const InputError& error)
{
    messageForm_->showMessage(error.message());
    recordProblem(error.message());
    setDimmed({messageCard_, variantCard_}, true);
}

void RsaPage::arrange()
{
    upper_->setVisible(shows(Part::Message));
    variantCard_->setVisible(shows(Part::PrivateOperation));
    Table stages = exchange_.table(phrase("explore →"));
    // The last column only invites a click.
    stages.columns.resize(stages.columns.size() - (appearance_.isPresenting() ? 1 : 0));
    stages_->setTable(stages);
    for (TableView* table : {keyView_, stages_}) {
        table->setRowEms(appearance_.isPresenting() ? 2.1 : table == keyView_ ? 1.48 : 1.65);
    }
}

void RsaPage::takeKey(const RsaKey& key, const Text& origin)
{
    key_ = key;
    const VariantInfo& variant = infoOf(key.variant);
    setDimmed({keyCard_}, false);
    openUp_->setEnabled(key.primes.size() > 1);
    keyCard_->setRemark(origin);
    keyView_->setTable(keyTable(key, 16));
    variantCard_->setTitle(phrase("Private operation: %1", variant.name));
    variantCard_->setRemark(
        key.isPrivate() ? phrase("key memory %1 (counted)", memorySize(Decryptor(key).keyBits())) : Text(),
        key.isPrivate() ? phrase("click a power to step through it") : Text());
    drawback_->setText(phrase("The catch: %1", variant.drawback));
    attempt([this] { follow(); });
}

void RsaPage::present(const Exchange& exchange)
{
    exchange_ = exchange;
    messageForm_->showMessage({});
    recordProblem({});
    setDimmed({messageCard_, variantCard_}, false);
    arrange();
    outcome_->setText(exchange.outcome);
    lesson_->setText(exchange.lesson);
    working_->setWorking(exchange.working);
}

void RsaPage::activateStage(const QModelIndex& index)
{
    const Exchange::Stage& stage = exchange_.stages[index.row()];
    if (stage.problem && index.column() != 1) {
        emit viewRequested(ExploreView{exampleOf(*stage.problem)});
    } else {
        copyToClipboard(QString::fromStdString(stage.whole));
    }
}

void RsaPage::saveOutput()
{
    askToSave(this, phrase("Save the result"), "result.bin",
              [output = exchange_.output](const std::filesystem::path& path) { writeFile(path, output); });
}

} // namespace expound::ui
