#include "ui/stage/stage.h"

#include "ui/kit/widgets/controls.h"

#include <QScrollArea>

namespace expound::ui {

Stage::Stage(Appearance& appearance)
    : appearance_(appearance),
      pages_(new PageStack(appearance)),
      reader_(new Reader(appearance, run_)),
      parts_(makeRow(appearance, 0)),
      heading_(new FitText(appearance, plainText(phrase("Place in the lesson")),
                           {.ems = 0.86, .color = &Theme::muted})),
      words_(new SceneWords(appearance))
{
    QBoxLayout* stripParts = makeColumn(appearance, 0.2, {1.2, 0.45, 1.2, 0.2});
    stripParts->addWidget(words_, 1);
    stripParts->addWidget(heading_);
    strip_->setObjectName("strip");
    strip_->setLayout(stripParts);

    parts_->addWidget(reader_);
    parts_->addWidget(strip_);
    parts_->addWidget(pages_, 1);
    setLayout(parts_);
    // A page that is not shown must not take room from the words.
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    reader_->hide();
    strip_->hide();

    connect(&run_, &LessonRun::beginning, this, [this] { appearance_.setInLesson(true); });
    connect(&run_, &LessonRun::sceneChanged, this, &Stage::showScene);
    connect(&run_, &LessonRun::answerChanged, this, [this] { words_->setAnswerShown(run_.isAnswerShown()); });
    connect(&appearance, &Appearance::presentingChanged, this, &Stage::showScene);
    connect(&appearance, &Appearance::changed, this, &Stage::arrange);
    connect(pages_, &PageStack::pageAdded, this, &Stage::watch);
    connect(pages_, &PageStack::currentChanged, reader_, &Reader::offerReturn);
}

void Stage::watch(Page* page)
{
    connect(page, &Page::problemChanged, this, &Stage::showHeading);
    connect(page, &Page::viewEdited, reader_, &Reader::offerReturn);
    if (page->player() != nullptr) {
        connect(page->player(), &Player::moved, this, [this] {
            if (run_.isRunning()) {
                reader_->showWayOn();
            }
        });
    }
    arrange();
}

void Stage::showScene()
{
    const bool isWordsAlone = run_.isRunning() && run_.scene().isWordsAlone();
    appearance_.setInLesson(run_.isRunning());
    reader_->setVisible(appearance_.isReading());
    strip_->setVisible(run_.isRunning() && appearance_.isPresenting());
    pages_->setVisible(!isWordsAlone);
    if (appearance_.isReading()) {
        reader_->showScene();
    } else if (run_.isRunning()) {
        words_->setScene(run_.scene(), isWordsAlone ? SceneWords::Room::Whole : SceneWords::Room::Strip);
        words_->setAnswerShown(run_.isAnswerShown());
        words_->setVisible(!run_.scene().caption.empty() || !run_.scene().question.empty() || isWordsAlone);
    }
    if (run_.isRunning() && !isWordsAlone) {
        // A scene starts at its top, wherever the last one was scrolled to.
        pages_->currentPage().findChild<QScrollArea*>()->ensureVisible(0, 0);
    }
    arrange();
    showHeading();
}

void Stage::arrange()
{
    // The lesson's own buttons step too, and a phone has no room for both.
    for (QWidget* foot : pages_->findChildren<QWidget*>("foot")) {
        foot->setHidden(appearance_.isNarrow() && run_.isRunning());
    }
    constexpr double panelEms = 24;
    constexpr double leastPageEms = 44;
    const bool isBeside = appearance_.isReading() && width() >= appearance_.pixels(panelEms + leastPageEms);
    parts_->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::BottomToTop);
    for (QWidget* words : std::initializer_list<QWidget*>{reader_, words_}) {
        words->setMinimumSize(0, 0);
        words->setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    }
    if (run_.isRunning() && run_.scene().isWordsAlone()) {
        words_->setContentsMargins(QMargins(2, 1, 2, 1) * (appearance_.isNarrow() ? 0 : appearance_.em()));
        return;
    }
    words_->setFixedHeight(appearance_.pixels(appearance_.isNarrow() ? 11 : 7));
    words_->setContentsMargins({});
    if (isBeside) {
        reader_->setFixedWidth(std::max(appearance_.pixels(panelEms), width() * 3 / 10));
    } else {
        reader_->setFixedHeight(std::min(height() / 2, appearance_.pixels(26)));
    }
}

void Stage::showHeading()
{
    if (run_.isRunning()) {
        // A page's own message is in its form, which presenting hides.
        const Text problem = run_.scene().isWordsAlone() ? Text() : pages_->currentPage().problem();
        heading_->setText(
            placeOf(run_, problem.empty() ? Text(run_.lesson().title.substr(0, 300)) : problem));
    }
}

} // namespace expound::ui
