#include "ui/kit/widgets/card.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/typeset.h"

namespace expound::ui {

Card::Card(const Appearance& appearance, const Text& title)
    : appearance_(appearance), body_(makeColumn(appearance, 0.35, {0.9, 0.55, 0.9, 0.6}))
{
    setObjectName("card");
    setLayout(body_);
    connect(&appearance, &Appearance::presentingChanged, this, &Card::setBare);
    if (title.empty()) {
        return;
    }
    title_ = makeLabel("heading");
    remark_ = new FitText(appearance, plainText(phrase("About: %1", title)),
                          {.ems = 0.86, .color = &Theme::muted, .alignment = atRight, .leastWidthEms = 1});
    appearance.follow(this, [this, &appearance] { title_->setFixedHeight(appearance.pixels(1.65)); });
    heading_ = new WrapLayout(appearance, 0.55);
    heading_->add(title_);
    heading_->add(remark_, 1);
    body_->addLayout(heading_);
    setTitle(title);
    connect(&appearance, &Appearance::changed, this, [this] { showRemark(appearance_.isPresenting()); });
}

void Card::setRemark(const Text& remark, const Text& hint)
{
    remarkText_ = remark;
    hint_ = hint;
    showRemark(appearance_.isPresenting());
}

void Card::addControl(QWidget* control)
{
    if (controls_ == nullptr) {
        heading_->add(controls_ = hiddenWhenBare(widgetWith(new WrapLayout(appearance_, 0.55))));
    }
    controls_->layout()->addWidget(control);
}

QWidget* Card::hiddenWhenBare(QWidget* control)
{
    if (appearance_.isPresenting()) {
        control->hide();
    }
    return hiddenWhenBare_.emplace_back(control);
}

void Card::setBare(bool bare)
{
    showRemark(bare);
    for (QWidget* control : hiddenWhenBare_) {
        control->setHidden(bare);
    }
}

void Card::showRemark(bool bare)
{
    if (remark_ != nullptr) {
        const Text text = joined({remarkText_, bare ? Text() : hint_}, " · ");
        remark_->setText(text);
        // It shrinks to fit beside the title, but on a phone or a tablet it would become unreadable, and so
        // takes a line.
        const bool lacksRoom = appearance_.isNarrow() || appearance_.preferences().isTouched;
        remark_->setLeastWidthEms(lacksRoom ? widthOf(text, appearance_.font(0.86)) / appearance_.em() : 1);
    }
}

void Card::setTitle(const Text& title)
{
    title_->setText(plainText(title));
    setAccessibleName(title_->text());
}

} // namespace expound::ui
