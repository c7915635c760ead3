#include "ui/pages/explore/step_card.h"

#include "engine/power/execution/narration.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/typeset.h"
#include "ui/kit/widgets/wrap_layout.h"

namespace expound::ui {

class StepBadge : public ThemedWidget {
public:
    explicit StepBadge(const Appearance& appearance) : ThemedWidget(appearance, {3.8, 3.8})
    {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    void present(const Text& sign, Action action, const Text& word = {})
    {
        sign_ = sign;
        action_ = action;
        word_ = word;
        update();
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const double wordHeight = word_.empty() ? 0 : 1.2 * em();
        const QRectF inner = QRectF(rect()).adjusted(0.25 * em(), 0.2 * em(), -0.25 * em(), -0.2 * em());
        drawBox(painter, rect(), 0.55 * em(), theme().colorOf(action_));
        drawFitted(painter, inner.adjusted(0, 0, 0, -0.7 * wordHeight), sign_,
                   {textFont(2, QFont::Bold), theme().onAccent, Qt::AlignCenter});
        drawFitted(painter, inner, word_,
                   {textFont(0.8, QFont::DemiBold), theme().onAccent, Qt::AlignHCenter | Qt::AlignBottom});
    }

    Text sign_;
    Action action_ = Action::Load;
    Text word_;
};

namespace {

constexpr int numberRoom = 13;

Text exponentInBinary(const Integer& exponent)
{
    constexpr std::size_t room = 24;
    const std::string bits = binaryDigits(abs(exponent));
    if (bits.size() <= room) {
        return phrase("exponent %1%2_{2}", std::string(exponent < 0 ? "-" : ""), bits);
    }
    return phrase("exponent …%1_{2} (%2 bits)", bits.substr(bits.size() - room / 2), bits.size());
}

} // namespace

StepCard::StepCard(const Appearance& appearance)
    : Card(appearance),
      badge_(new StepBadge(appearance)),
      equation_(new FitText(appearance, plainText(phrase("The step in exponents")),
                            {.ems = 1.75, .weight = QFont::Bold, .leastWidthEms = 26})),
      reason_(new FitText(appearance, plainText(phrase("Why")),
                          {.ems = 1.15, .alignment = Qt::AlignLeft | Qt::AlignTop, .lines = 2})),
      values_(new FitText(appearance, plainText(phrase("The step in values")),
                          {.ems = 1.3, .face = Face::Digits, .alignment = atRight, .leastWidthEms = 18})),
      detail_(new FitText(appearance, plainText(phrase("Detail")),
                          {.ems = 0.92,
                           .face = Face::Digits,
                           .color = &Theme::muted,
                           .alignment = Qt::AlignRight | Qt::AlignTop,
                           .lines = 2})),
      residues_(new FitText(appearance, plainText(phrase("Montgomery residues")),
                            {.ems = 1.05, .face = Face::Digits, .color = &Theme::table}))
{
    setAccessibleName(plainText(phrase("This step")));
    QBoxLayout* words = makeColumn(appearance, 0.15);
    words->addWidget(equation_);
    words->addWidget(reason_);
    QBoxLayout* left = makeRow(appearance, 1);
    left->addWidget(badge_);
    left->addLayout(words, 1);
    QBoxLayout* numbers = makeColumn(appearance, 0.15);
    numbers->addWidget(values_, 1);
    numbers->addWidget(detail_);

    auto* row = new WrapLayout(appearance, 0.8);
    row->add(widgetWith(left), 1);
    row->add(widgetWith(numbers), 1);
    body().addLayout(row);
    body().addWidget(residues_);
}

void StepCard::present(const Stepper& stepper)
{
    for (FitText* text : {equation_, values_, detail_}) {
        text->setText({});
        text->setCopied({});
    }
    reason_->setText(reasonFor(stepper));
    presentResidues(stepper);
    if (stepper.position() < 0) {
        presentCut(stepper);
    } else if (stepper.step() != nullptr) {
        presentOperation(*stepper.step());
    } else if (!stepper.events().empty() && stepper.events().back().phase == Event::Phase::Main) {
        presentOperation(stepper.events().back());
    } else {
        badge_->present(formula("g"), Action::Load);
        equation_->setText(phrase("Goal: %1", powerOf(stepper.trace(), stepper.trace().resultId())));
        const bool buildsTable = stepper.trace().tally().table.products() > 0;
        reason_->setText(joined({reasonFor(stepper), buildsTable ? phrase("The table comes first.") : Text(),
                                 stepper.last() > 0 && !isFutureHidden_ && !appearance().isPresenting()
                                     ? phrase("Press → for the first step, or Space to play.")
                                     : Text()},
                                " "));
    }
}

void StepCard::presentResidues(const Stepper& stepper)
{
    const Trace& trace = stepper.trace();
    residues_->setVisible(trace.montgomeryShift().has_value());
    if (!trace.montgomeryShift()) {
        return;
    }
    const auto line = [stepper](int room) {
        const Trace& shown = stepper.trace();
        const Event* step = stepper.step();
        return joined({phrase("x is held as x · R mod n, R = 2^{%1}", *shown.montgomeryShift()),
                       step != nullptr ? equationInResidues(shown, *step, room) : conversionIn(shown, room),
                       stepper.position() == stepper.last() ? conversionOut(shown, room) : Text()},
                      "  │  ");
    };
    residues_->setText(line(numberRoom));
    residues_->setCopied([line] { return line(unlimitedRoom); });
}

void StepCard::presentCut(const Stepper& stepper)
{
    const Partition& partition = stepper.trace().plan().partition;
    badge_->present(formula("[ ]"), Action::Load, phrase("cut"));
    if (stepper.events().empty()) {
        equation_->setText(phrase("The exponent, not yet cut"));
        reason_->setText(
            partition.cutFrom == Direction::FromTop
                ? phrase("This method cuts from the top, at the left. Cutting takes no multiplication.")
                : phrase("This method cuts from the bottom, at the right. Cutting takes no multiplication."));
        return;
    }
    const Event::Window& window = *stepper.events().front().window;
    equation_->setText(partition.notation != Notation::Bits ? phrase("Digit %1", window.value)
                       : window.value == 0                  ? plural(window.length, "%1 zero", "%1 zeros")
                                           : phrase("Window %1_{2} = %2", window.label, window.value));
}

void StepCard::presentOperation(const Event& event)
{
    const Action action = actionOf(event);
    if (event.isStep()) {
        badge_->present(std::string(1, letterOf(action)), action,
                        event.isDummy ? phrase("dummy") : nameOf(event.phase));
    } else {
        badge_->present(formula("←"), action, phrase("load"));
    }
    if (isFutureHidden_ && event.isStep()) {
        reason_->setText(phrase("The rule is “%1”.", textIn(event.code)));
    }

    constexpr int room = numberRoom;
    const Event::Power& made = *event.result;
    equation_->setText(equationInExponents(event, room));
    equation_->setCopied([event] { return equationInExponents(event, unlimitedRoom); });
    Text detail = made.otherExponents.empty() ? exponentInBinary(made.exponent) : Text();
    if (made.value) {
        const Text values = equationInValues(event, room);
        values_->setText(event.isStep() ? values : formula("%1 = %2", textIn(made.name), values));
        values_->setCopied([event] { return equationInValues(event, unlimitedRoom); });
        if (elided(*made.value, room) != made.value->str()) {
            detail = joined({phrase("value: %1 bits", bitLength(*made.value)), detail}, "\u2028");
        }
    }
    detail_->setText(detail);
}

} // namespace expound::ui
