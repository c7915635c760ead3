#include "ui/stage/stage.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/wrap_layout.h"

#include <QScrollArea>

namespace expound::ui {

Stage::Stage(Appearance& appearance)
    : appearance_(appearance),
      pages_(new PageStack(appearance)),
      buttons_(new WrapLayout(appearance, 0.4)),
      heading_(new FitText(appearance, plainText(phrase("Place in the lesson")),
                           {.ems = 0.86, .color = &Theme::muted})),
      words_(new SceneWords(appearance))
{
    auto* headingRow = new WrapLayout(appearance, 0.3);
    headingRow->add(heading_, 1);
    headingRow->add(hiddenOnStage(appearance, widgetWith(buttons_)));
    QBoxLayout* parts = makeColumn(appearance, 0.2, {1.2, 0.45, 1.2, 0.2});
    parts->addWidget(words_, 1);
    parts->addLayout(headingRow);
    strip_->setObjectName("strip");
    strip_->setLayout(parts);

    QBoxLayout* column = makeColumn(appearance, 0);
    column->addWidget(pages_, 1);
    column->addWidget(strip_);
    setLayout(column);
    // A page that is not shown must not take room from the strip.
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    strip_->hide();

    connect(&run_, &LessonRun::sceneChanged, this, &Stage::showScene);
    connect(&run_, &LessonRun::answerChanged, this, [this] { words_->setAnswerShown(run_.isAnswerShown()); });
    connect(&appearance, &Appearance::changed, this, &Stage::fitStrip);
    connect(pages_, &PageStack::pageAdded, this, [this](Page* page) {
        connect(page, &Page::problemChanged, this, &Stage::showHeading);
        fitStrip();
    });
    connect(addButton(phrase("Back in the lesson"), phrase("Back")), &QPushButton::clicked, this,
            [this] { run_.turn(LessonRun::Turn::Back); });
    connect(addButton(phrase("Next in the lesson"), phrase("Next")), &QPushButton::clicked, this,
            [this] { run_.turn(LessonRun::Turn::Next); });
}

QPushButton* Stage::addButton(const Text& text, const Text& onPhone)
{
    QPushButton* button = makeButton(text, Look::Small);
    appearance_.follow(button, [=, this] {
        button->setText(plainText(appearance_.isNarrow() && !onPhone.empty() ? onPhone : text));
    });
    buttons_->add(button);
    return button;
}

void Stage::showScene()
{
    const bool isWordsAlone = run_.isRunning() && run_.scene().isWordsAlone();
    strip_->setVisible(run_.isRunning());
    pages_->setVisible(!isWordsAlone);
    if (run_.isRunning()) {
        words_->setScene(run_.scene(), isWordsAlone ? SceneWords::Room::Whole : SceneWords::Room::Strip);
        words_->setAnswerShown(run_.isAnswerShown());
        words_->setVisible(!run_.scene().caption.empty() || !run_.scene().question.empty() || isWordsAlone);
    }
    if (run_.isRunning() && !isWordsAlone) {
        // A scene starts at its top, wherever the last one was scrolled to.
        pages_->currentPage().findChild<QScrollArea*>()->ensureVisible(0, 0);
    }
    fitStrip();
    showHeading();
}

void Stage::fitStrip()
{
    // The lesson's own buttons step too, and a phone has no room for both.
    for (QWidget* foot : pages_->findChildren<QWidget*>("foot")) {
        foot->setHidden(appearance_.isNarrow() && run_.isRunning());
    }
    if (run_.isRunning() && run_.scene().isWordsAlone()) {
        words_->setMinimumHeight(0);
        words_->setMaximumHeight(QWIDGETSIZE_MAX);
        words_->setContentsMargins(QMargins(2, 1, 2, 1) * (appearance_.isNarrow() ? 0 : appearance_.em()));
    } else {
        words_->setFixedHeight(appearance_.pixels(appearance_.isNarrow() ? 11 : 7));
        words_->setContentsMargins({});
    }
}

void Stage::showHeading()
{
    if (run_.isRunning()) {
        // A page's own message is in its form, which presenting hides.
        const Text problem = run_.scene().isWordsAlone() ? Text() : pages_->currentPage().problem();
        heading_->setText(joined({phrase("Scene %1 of %2", run_.index() + 1, run_.lesson().scenes.size()),
                                  problem.empty() ? Text(run_.lesson().title.substr(0, 300)) : problem},
                                 " · "));
    }
}

} // namespace expound::ui
