#include "ui/pages/compare/compare_page.h"

#include "engine/labs/study/square_cost.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/core/quantity.h"
#include "engine/power/methods/catalogue.h"
#include "ui/kit/page/page_layout.h"
#include "ui/kit/widgets/progress_strip.h"

namespace expound::ui {

namespace {

struct Preset {
    Text title;
    std::string exponent;
    std::vector<const char*> methods;
};

std::vector<Preset> presets()
{
    return {
        {phrase("11678 by six methods"),
         "11678",
         {"binary-lr", "m-ary:m=4", "m-ary:m=8", "modified-m-ary:m=8", "clnw:width=3", "sliding:width=3"}},
        {phrase("250: binary, m = 4 or m = 8?"), "250", {"binary-lr", "m-ary:m=4", "m-ary:m=8"}},
        {phrase("26 from the left and from the right"), "26", {"binary-lr", "binary-rl"}},
        {phrase("65537, where windows do not help"),
         "65537",
         {"binary-lr", "m-ary:m=4", "m-ary:m=8", "m-ary:m=8,table=reduced", "sliding:width=3"}},
        {phrase("A random 2048-bit exponent"),
         Random(freshSeed()).exactBits(2048).str(),
         {"binary-lr", "m-ary", "modified-m-ary", "sliding", "naf", "ladder"}},
    };
}

std::vector<MethodSpec> methodsOf(const Preset& preset)
{
    std::vector<MethodSpec> methods;
    std::ranges::transform(preset.methods, std::back_inserter(methods), parseMethodSpec);
    return methods;
}

RaceView::Lane laneOf(const MethodSpec& method, const Integer& exponent, const Progress& progress)
{
    const MethodSpec tuned = method.tunedFor(bitLength(exponent));
    Plan plan = planOrExplain(tuned, {exponent}, nullptr, progress);
    return {costOf(tuned, plan), std::move(plan.partition),
            operationLetters(plan).substr(countOperations(plan).store.products())};
}

} // namespace

ComparePage::ComparePage(Appearance& appearance) : Page(appearance), methods_(methodsOf(presets().front()))
{
    exponent_->setText(QString::fromStdString(presets().front().exponent));
    raceCard_->body().addWidget(race_, 1);
    raceCard_->setData({[this](TableFormat) { return race_->table(); }});
    setResults({raceCard_, verdict_});
    QBoxLayout* content = makeContentColumn(appearance);
    content->addWidget(formWithNotice(widgetWith(makeForm())));
    content->addWidget(new ProgressStrip(appearance, runner_, phrase("Planning")));
    content->addWidget(raceCard_, 1);
    content->addWidget(transport_);
    content->addWidget(sweep_, 1);
    setLayout(pageLayout(appearance, content));

    for (const QLineEdit* edit : {exponent_, squareCost_}) {
        connect(edit, &QLineEdit::textChanged, this, &ComparePage::recompute);
    }
    connect(keyBits_, &QComboBox::currentIndexChanged, this, &ComparePage::wake);
    connect(&player_, &Player::moved, this, [this](int step) {
        race_->setStep(step);
        transport_->setStatus(phrase("Step %1 of %2", step, race_->longest()));
    });
    connect(race_, &RaceView::opened, this, &ComparePage::openLane);
    connect(race_, &RaceView::removed, this, [this](int lane) {
        if (shownMethods_.size() > 1) {
            methods_ = shownMethods_;
            methods_.erase(methods_.begin() + lane);
            recompute();
        }
    });
    connect(sweep_, &SweepPanel::methodChosen, this, &ComparePage::add);
    connect(&runner_, &JobRunner::busyChanged, &player_, &Player::setWaiting);
    connect(&runner_, &JobRunner::failed, this, [this](const InputError& error) {
        showProblem(error.message());
        // A method that could not be added is dropped again, since it has no row to remove.
        methods_ =
            methods_.size() > shownMethods_.size() && !shownMethods_.empty() ? shownMethods_ : methods_;
    });
}

QLayout* ComparePage::makeForm()
{
    for (const int bits : {16, 32, 64, 128, 256, 512, 1024, 2048, 3072, 4096, 8192}) {
        keyBits_->addItem(QString::number(bits), bits);
    }
    keyBits_->setCurrentIndex(keyBits_->findData(2048));
    connect(asTable_, &QPushButton::toggled, sweep_, &SweepPanel::showTable);

    auto* row = new WrapLayout(appearance_, 0.55);
    row->add(new Field(appearance_, phrase("Exponent e"), exponent_, 10), 1);
    row->add(new Field(appearance_, {}, makeAddButton()));
    row->add(new Field(appearance_, {}, makeExamplesButton()));
    row->add(new Field(appearance_, phrase("An S costs (M)"), squareCost_, 6.5));
    row->add(new Field(appearance_, {}, makeMeasureButton()));
    row->add(new Field(appearance_, phrase("Key bits"), keyBits_));
    row->add(new Field(appearance_, {}, asTable_));
    return row;
}

QPushButton* ComparePage::makeAddButton()
{
    QPushButton* button = makeButton(phrase("Add method"));
    QMenu* menu = addMenuTo(button);
    const auto offer = [this](QMenu* in, const MethodSpec& spec) {
        in->addAction(plainText(labelOf(spec)), this, [this, spec] { add(spec); });
    };
    for (const Method* method : catalogue()) {
        const auto tuned = std::ranges::find_if(method->parameters, &Parameter::isTuned);
        if (tuned == method->parameters.end()) {
            offer(menu, MethodSpec(*method));
            continue;
        }
        QMenu* choices = menu->addMenu(plainText(method->name));
        choices->addAction(plainText(phrase("Best for this length")), this,
                           [this, method] { add(MethodSpec(*method)); });
        std::vector<int> values = (*tuned)->usualValues();
        if ((*tuned)->kind == Parameter::Kind::Radix) {
            values.insert(values.end(), {3, 5, 7, 9, 10, 25});
        }
        for (const int value : values) {
            offer(choices, MethodSpec(*method).set(**tuned, value));
        }
        if (std::ranges::count(method->parameters, &tableParameter) > 0) {
            QMenu* reduced = choices->addMenu(plainText(phrase("With a reduced table")));
            for (const int value : values) {
                offer(reduced, MethodSpec(*method)
                                   .set(**tuned, value)
                                   .set(tableParameter, static_cast<int>(TablePolicy::Reduced)));
            }
        }
    }
    return button;
}

QPushButton* ComparePage::makeMeasureButton()
{
    QPushButton* button = makeButton(phrase("Measure it"));
    QMenu* menu = addMenuTo(button);
    for (const Backend& backend : backends()) {
        menu->addAction(plainText(phrase("On the back end %1", backend.id)), this, [this, &backend] {
            measurer_.compute(
                [&backend, bits = keyBits()](const Progress& progress) {
                    return measureSquareCost(bits, backend, progress);
                },
                [this](double cost) { squareCost_->setText(plainText(fixed(cost, 2))); });
        });
    }
    return button;
}

QPushButton* ComparePage::makeExamplesButton()
{
    QPushButton* button = makeButton(phrase("Examples"));
    QMenu* menu = addMenuTo(button);
    for (int i = 0; const Preset& listed : presets()) {
        menu->addAction(plainText(listed.title), this, [this, index = i++] {
            const Preset preset = presets()[index];
            methods_ = methodsOf(preset);
            takeExponent(preset.exponent);
            recompute();
        });
    }
    return button;
}

Scene ComparePage::scene()
{
    return {.view = CompareView{textOf(exponent_), methods_, textOf(squareCost_), keyBits(),
                                asTable_->isChecked()},
            .focus = asTable_->isChecked() ? Focus::Sweep : Focus::Race,
            .step = player_.position()};
}

void ComparePage::load(const Scene& scene)
{
    const auto& view = std::get<CompareView>(scene.view);
    methods_ = view.methods;
    showFromStart(exponent_, view.exponent);
    showFromStart(squareCost_, view.squareCost);
    chooseNumber(keyBits_, view.keyBits, view.keyBits);
    asTable_->setChecked(view.showsSweepAsTable);
    wake();
    openingStep_ = scene.step;
}

void ComparePage::wake()
{
    sweep_->sweep(keyBits());
    recompute();
}

void ComparePage::arrange()
{
    raceCard_->setVisible(shows(Focus::Race));
    transport_->setVisible(shows(Focus::Race));
    sweep_->setVisible(shows(Focus::Sweep));
}

void ComparePage::add(const MethodSpec& method)
{
    if (std::ranges::count(methods_, method) == 0) {
        methods_.push_back(method);
        recompute();
    }
}

void ComparePage::recompute()
{
    struct Race {
        Integer exponent;
        double squareCost;
        std::vector<RaceView::Lane> lanes;
    };
    const auto plan = [typed = textOf(exponent_), cost = textOf(squareCost_),
                       methods = methods_](const Progress& progress) {
        Race race{parseNumber(typed, Culprit::Exponent), parseSquareCost(cost)};
        for (const MethodSpec& method : methods) {
            race.lanes.push_back(laneOf(method, race.exponent, progress));
        }
        return race;
    };
    if (!isAwake()) {
        return;
    }
    openingStep_ = std::numeric_limits<int>::max();
    runner_.compute(plan, [this](const Race& race) {
        showProblem({});
        shownExponent_ = race.exponent;
        shownMethods_ = methods_;
        std::vector<MethodCost> costs;
        std::set<int> finishes{0};
        for (const RaceView::Lane& lane : race.lanes) {
            costs.push_back(lane.cost);
            finishes.insert(static_cast<int>(lane.letters.size()));
        }
        race_->setLanes(race.lanes, race.squareCost, keyBits());
        raceCard_->setRemark(phrase("tables for a %1-bit modulus", keyBits()),
                             phrase("click a row to step through it"));
        verdict_->setText(comparisonVerdict(costs, race.squareCost));
        sweep_->setSquareCost(race.squareCost);
        player_.load(
            {.last = race_->longest(),
             .nextGroupEnd =
                 [finishes](int step) {
                     return step >= *finishes.rbegin() ? step : *finishes.upper_bound(step);
                 },
             .previousGroupEnd =
                 [finishes](int step) { return step <= 0 ? 0 : *std::prev(finishes.lower_bound(step)); }},
            openingStep_);
    });
}

void ComparePage::openLane(int lane)
{
    emit exploreRequested(exampleFor(shownExponent_, shownMethods_[lane].text()));
}

} // namespace expound::ui
