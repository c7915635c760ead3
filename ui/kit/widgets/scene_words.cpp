#include "ui/kit/widgets/scene_words.h"

#include "engine/teaching/lesson/facts.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/controls.h"

#include <QRegularExpression>

namespace expound::ui {

namespace {

QString withChoices(const Question& question, SceneWords::Room room)
{
    QStringList choices;
    for (char letter = 'A'; const std::string& choice : question.choices) {
        choices += QString("**%1**\u00A0\u00A0%2").arg(QString(letter++), QString::fromStdString(choice));
    }
    return QString::fromStdString(question.ask) + "\n\n" +
           choices.join(room == SceneWords::Room::Whole ? "\n\n" : " \u2003 ");
}

} // namespace

QString withFactsPending(const std::string& markdown)
{
    static const QRegularExpression fact(R"(\{\{[^{}]*\}\})");
    return QString::fromStdString(markdown).replace(fact, "…");
}

SceneWords::SceneWords(const Appearance& appearance)
    : appearance_(appearance),
      parts_(makeRow(appearance, 1)),
      questionParts_(makeColumn(appearance, 0.2, {0.8, 0.3, 0.8, 0.3})),
      caption_(new MarkdownView(appearance, phrase("The scene's caption"))),
      question_(new MarkdownView(appearance, phrase("The scene's question"))),
      answer_(new MarkdownView(appearance, phrase("The scene's answer"), &Theme::good))
{
    questionBox_->setObjectName("question");
    questionBox_->setLayout(questionParts_);
    questionParts_->addWidget(question_, 1);
    questionParts_->addWidget(answer_, 1);
    parts_->addWidget(caption_);
    parts_->addWidget(questionBox_);
    setLayout(parts_);
}

void SceneWords::setScene(const Scene& scene, Room room)
{
    // A fact may take seconds, and the last scene's words must not stand in for these meanwhile.
    present({withFactsPending(scene.caption),
             withFactsPending(withChoices(scene.question, room).toStdString()),
             withFactsPending(scene.question.answer)},
            room);
    runner_.compute(
        [scene, room](const Progress& progress) {
            const auto fill = [&](const std::string& words) {
                return QString::fromStdString(withFactsFilledIn(words, scene.view, translated, progress));
            };
            return Filled{fill(scene.caption), fill(withChoices(scene.question, room).toStdString()),
                          fill(scene.question.answer)};
        },
        [this, room](const Filled& filled) { present(filled, room); });
}

void SceneWords::present(const Filled& filled, Room room)
{
    const bool isWhole = room == Room::Whole;
    const bool hasQuestion = !(filled.question + filled.answer).trimmed().isEmpty();
    parts_->setDirection(isWhole || appearance_.isNarrow() ? QBoxLayout::TopToBottom
                                                           : QBoxLayout::LeftToRight);
    parts_->setStretch(0, 2);
    parts_->setStretch(1, isWhole ? 4 : 3);
    questionParts_->setStretch(0, isWhole ? 2 : 1);
    questionBox_->setContentsMargins(QMargins(1, 1, 1, 1) *
                                     (isWhole ? questionParts_->contentsMargins().left() : 0));
    caption_->setVisible(!filled.caption.isEmpty() || !hasQuestion);
    questionBox_->setVisible(hasQuestion);
    answer_->setVisible(!filled.answer.isEmpty());
    for (MarkdownView* view : {caption_, question_, answer_}) {
        view->setTypeEms(appearance_.isNarrow() ? (isWhole ? 1.4 : 1.05) : isWhole ? 2 : 1.2);
    }
    caption_->setMarkdown(filled.caption);
    question_->setMarkdown(filled.question);
    answerText_ = filled.answer;
    setAnswerShown(isAnswerShown_);
}

void SceneWords::setAnswerShown(bool shown)
{
    isAnswerShown_ = shown;
    answer_->setMarkdown(shown ? answerText_ : QString());
}

} // namespace expound::ui
