#include "ui/pages/chains/chains_page.h"

#include "engine/power/core/index_of.h"
#include "engine/power/core/number_parser.h"
#include "ui/kit/page/page_layout.h"
#include "ui/kit/widgets/clipboard.h"
#include "ui/kit/widgets/progress_strip.h"

namespace expound::ui {

ChainsPage::ChainsPage(Appearance& appearance) : Page(appearance)
{
    QPushButton* copy = makeButton(phrase("Copy as code"), Look::Small);
    QPushButton* step = makeButton(phrase("Step through it"), Look::Small);
    chainCard_->addControl(copy);
    chainCard_->addControl(step);
    chainCard_->body().addWidget(graph_, 1);
    chainCard_->body().addWidget(summary_);
    treeCard_->body().addWidget(tree_, 1);
    treeCard_->body().addWidget(treeCaption_);
    lengths_->setRemark(phrase("counted"));
    practice_->hide();

    auto* foot = new WrapLayout(appearance, 0.55);
    foot->add(lengths_, 1);
    foot->add(treeCard_, 1);
    QBoxLayout* content = makeContentColumn(appearance);
    content->addWidget(formWithNotice(widgetWith(makeForm())));
    content->addWidget(new ProgressStrip(appearance, runner_, phrase("Searching")));
    content->addWidget(chainCard_, 1);
    content->addWidget(practice_, 1);
    content->addWidget(foot_ = widgetWith(foot), 1);
    setResults({chainCard_, practice_, lengths_, treeCard_});
    setLayout(pageLayout(appearance, content));

    connect(exponent_, &QLineEdit::textChanged, this, [this] { search(Effort::Glance); });
    connect(strategy_, &QComboBox::currentIndexChanged, this, &ChainsPage::showChain);
    connect(&lengths_->plot(), &Plot::pointClicked, strategy_, &QComboBox::setCurrentIndex);
    connect(practice_, &PracticeCard::exploreRequested, this, &ChainsPage::explore);
    showFailuresOf(runner_);
    connect(copy, &QPushButton::clicked, this, [this] {
        if (shownChain() != nullptr) {
            copyToClipboard(QString::fromStdString(straightLineCode(*shownChain())));
        }
    });
    connect(step, &QPushButton::clicked, this, [this] {
        if (shownChain() != nullptr) {
            explore(elementsOf(*shownChain()));
        }
    });
}

QLayout* ChainsPage::makeForm()
{
    exponent_->setText("191");
    addItems(strategy_, chainStrategies(), &ChainStrategy::name);
    strategy_->setCurrentIndex(strategy_->count() - 1);
    QPushButton* examples = makeButton(phrase("Examples"));
    QMenu* menu = addMenuTo(examples);
    for (const ChainExample& example : chainExamples()) {
        menu->addAction(plainText(example.title), this, [this, &example] { takeExponent(example.exponent); });
    }
    connect(build_, &QPushButton::toggled, this, &ChainsPage::arrange);
    QPushButton* searchButton = makeButton(phrase("Search"), Look::Primary);
    connect(searchButton, &QPushButton::clicked, this, &ChainsPage::start);

    auto* row = new WrapLayout(appearance_, 0.55);
    row->add(new Field(appearance_, phrase("Exponent e"), exponent_, 12), 1);
    row->add(new Field(appearance_, {}, examples));
    row->add(new Field(appearance_, phrase("Strategy"), strategy_));
    row->add(new Field(appearance_, {}, build_));
    row->add(new Field(appearance_, phrase("Seconds"), seconds_, 4.5));
    row->add(new Field(appearance_, {}, searchButton));
    return row;
}

Scene ChainsPage::scene()
{
    return {ChainsView{
        .exponent = textOf(exponent_),
        .strategy = &chainStrategies()[strategy_->currentIndex()],
        .seconds = textOf(seconds_),
        .ownChain = build_->isChecked() ? std::optional(practice_->own()) : std::nullopt,
        .foundChain = survey_ && survey_->n == parseNumber(textOf(exponent_)) ? elementsOf(survey_->best())
                                                                              : std::vector<Integer>(),
    }};
}

void ChainsPage::load(const Scene& scene)
{
    const auto& view = std::get<ChainsView>(scene.view);
    given_ = view.foundChain;
    showFromStart(exponent_, view.exponent);
    showFromStart(seconds_, view.seconds);
    strategy_->setCurrentIndex(indexOf(chainStrategies(), view.strategy->id, &ChainStrategy::id));
    build_->setChecked(view.ownChain.has_value());
    practice_->resume(view.ownChain.value_or(std::vector<Integer>{1}));
    survey_.reset();
    search(Effort::Glance);
}

void ChainsPage::arrange()
{
    chainCard_->setVisible(shows(Focus::Chain) && !build_->isChecked());
    practice_->setVisible(shows(Focus::Chain) && build_->isChecked());
    lengths_->setVisible(shows(Focus::Lengths));
    treeCard_->setVisible(shows(Focus::Tree));
    foot_->setVisible(shows(Focus::Lengths) || shows(Focus::Tree));
}

void ChainsPage::search(Effort effort)
{
    if (!isAwake()) {
        return;
    }
    const std::string seconds =
        effort == Effort::Glance
            ? "0.4"
            : (seconds_->text().trimmed().isEmpty() ? seconds_->placeholderText() : seconds_->text())
                  .toStdString();
    runner_.start([this, seconds, given = given_, typed = textOf(exponent_)](const Progress& progress,
                                                                             const JobRunner::Post& post) {
        const Integer n = parseNumber(typed, Culprit::Exponent);
        ChainSurvey::run(
            n, parseDecimalBetween(seconds, phrase("Seconds"), 0, 86'400), progress,
            [&](const ChainSurvey& survey) {
                std::vector<int> path;
                if (const AdditionChain* chain = survey.chainOf(findChainStrategy("power-tree"))) {
                    std::ranges::transform(elementsOf(*chain), std::back_inserter(path),
                                           [](const Integer& x) { return x.convert_to<int>(); });
                }
                post([this, path, copy = std::make_shared<const ChainSurvey>(survey.knowing(given))] {
                    receive(copy, path);
                });
            });
    });
}

void ChainsPage::receive(const std::shared_ptr<const ChainSurvey>& survey, const std::vector<int>& treePath)
{
    showProblem({});
    // A new search must not lose what an earlier one found.
    if (survey_ && survey_->n == survey->n &&
        (survey_->isProved || survey_->best().size() < survey->best().size())) {
        return;
    }
    survey_ = survey;
    practice_->setSurvey(survey);
    lengths_->setFigure(survey->lengths());
    tree_->setPath(treePath);
    treeCaption_->setText(
        treePath.empty()
            ? phrase("The tree is grown only to %1, so it has no path to this exponent.",
                     PowerTree::mostNumber)
            : phrase("Each number's children are it plus each number on its path. The path here: %1.",
                     joined({treePath.begin(), treePath.end()}, ", ")));
    showChain();
}

const AdditionChain* ChainsPage::shownChain() const
{
    return survey_ ? survey_->chainOf(chainStrategies()[strategy_->currentIndex()]) : nullptr;
}

void ChainsPage::showChain()
{
    const ChainStrategy& strategy = chainStrategies()[strategy_->currentIndex()];
    const AdditionChain* chain = shownChain();
    graph_->setChain(chain != nullptr ? *chain : AdditionChain(), ChainGraph::Detail::Folded);
    summary_->setText(
        chain != nullptr ? survey_->describe(*chain)
        : survey_ && strategy.takes(survey_->n)
            ? phrase("The proof has not ended; press Search to give it longer.")
            : phrase("This strategy is limited to exponents up to %1.", strategy.mostNumber.value_or(0)));
}

void ChainsPage::explore(const std::vector<Integer>& elements)
{
    emit exploreRequested(exampleFor(elements.back(), "chain:steps=" + writeChain(elements)));
}

} // namespace expound::ui
