#include "ui/pages/lessons/scene_editor.h"

#include "engine/power/core/index_of.h"
#include "engine/power/core/limits.h"
#include "engine/power/core/number_parser.h"
#include "engine/teaching/lesson/facts.h"
#include "ui/kit/widgets/wrap_layout.h"

#include <QMenu>
#include <QScopedValueRollback>

#include <boost/algorithm/string/join.hpp>

namespace expound::ui {

namespace {

std::string wordsOf(const QPlainTextEdit* edit)
{
    const QString words = edit->toPlainText();
    if (words.size() > limits::captionCharacters) {
        throw InputError(
            phrase("The text is longer than the limit of %1 characters.", limits::captionCharacters));
    }
    return words.toStdString();
}

void showWords(QPlainTextEdit* edit, const std::string& words)
{
    edit->setPlainText(QString::fromStdString(words));
}

} // namespace

SceneEditor::SceneEditor(const Appearance& appearance)
    : Card(appearance, phrase("The scene")), preview_(new SceneWords(appearance))
{
    auto* words = new WrapLayout(appearance, 0.55);
    words->add(new Field(appearance, phrase("Caption"), caption_, 20), 2);
    words->add(new Field(appearance, phrase("Question, if any"), ask_, 12), 1);
    words->add(new Field(appearance, phrase("Choices"), choices_, 9));
    words->add(new Field(appearance, phrase("Answer"), answer_, 12), 1);
    auto* settings = new WrapLayout(appearance, 0.55);
    settings->add(new Field(appearance, {}, facts_));
    settings->add(new Field(appearance, phrase("Presenting shows"), focus_, 16), 1);
    settings->add(new Field(appearance, phrase("Opens at step"), firstStep_, 8));
    settings->add(new Field(appearance, phrase("Ends at step"), lastStep_, 8));
    body().addLayout(words);
    body().addLayout(settings);
    body().addWidget(notice_);
    body().addWidget(preview_, 1);
    appearance.follow(this, [this, &appearance] { preview_->setMinimumHeight(appearance.pixels(7)); });

    connect(addMenuTo(facts_), &QMenu::aboutToShow, this, &SceneEditor::offerFacts);
    connect(focus_, &QComboBox::currentIndexChanged, this, &SceneEditor::read);
    for (const QLineEdit* edit : {firstStep_, lastStep_}) {
        connect(edit, &QLineEdit::textEdited, this, &SceneEditor::read);
    }
}

QPlainTextEdit* SceneEditor::makeWordsEdit(const Text& placeholder)
{
    auto* edit = new QPlainTextEdit;
    edit->setPlaceholderText(plainText(placeholder));
    edit->setTabChangesFocus(true);
    appearance().follow(edit, [this, edit] { edit->setFixedHeight(appearance().pixels(8)); });
    connect(edit, &QPlainTextEdit::textChanged, this, &SceneEditor::read);
    connect(edit, &QPlainTextEdit::cursorPositionChanged, this, [this, edit] { lastUsed_ = edit; });
    return edit;
}

void SceneEditor::setScene(const Scene& scene, Access access)
{
    const QScopedValueRollback loading(isLoading_, true);
    const PageInfo& page = pageOf(scene.view);
    const bool isEditable = access == Access::Editable;
    scene_ = scene;
    showWords(caption_, scene.caption);
    showWords(ask_, scene.question.ask);
    showWords(choices_, boost::join(scene.question.choices, "\n"));
    showWords(answer_, scene.question.answer);
    for (QPlainTextEdit* edit : {caption_, ask_, choices_, answer_}) {
        edit->setReadOnly(!isEditable);
    }
    lastUsed_ = caption_;
    focus_->clear();
    addItems(focus_, page.focuses, &FocusInfo::name);
    focus_->setCurrentIndex(indexOf(page.focuses, scene.focus, &FocusInfo::focus));
    firstStep_->setText(QString::number(scene.step));
    lastStep_->setText(scene.lastStep ? QString::number(*scene.lastStep) : QString());
    facts_->setEnabled(isEditable);
    focus_->setEnabled(isEditable && page.focuses.size() > 1);
    firstStep_->setEnabled(isEditable && page.hasSteps);
    lastStep_->setEnabled(isEditable && page.hasSteps);
    setNotice(notice_, {});
    preview_->setScene(scene, SceneWords::Room::Strip);
    preview_->setAnswerShown(true);
}

void SceneEditor::offerFacts()
{
    facts_->menu()->clear();
    for (const FactOffer& offer : factsOnOffer(scene_.view)) {
        facts_->menu()->addAction(plainText(offer.name), this,
                                  [this, written = QString::fromStdString(offer.written)] {
                                      lastUsed_->insertPlainText(written);
                                      lastUsed_->setFocus();
                                  });
    }
}

Scene SceneEditor::typedScene() const
{
    Scene scene = scene_;
    scene.caption = wordsOf(caption_);
    scene.question = {.ask = wordsOf(ask_), .answer = wordsOf(answer_)};
    for (const QString& line : QString::fromStdString(wordsOf(choices_)).split('\n', Qt::SkipEmptyParts)) {
        scene.question.choices.push_back(line.toStdString());
    }
    if (scene.question.choices.size() > Question::mostChoices) {
        throw InputError(phrase("A question has up to %1 choices.", Question::mostChoices));
    }
    scene.focus = pageOf(scene.view).focuses[focus_->currentIndex()].focus;
    scene.step = isBlank(textOf(firstStep_))
                     ? 0
                     : parseNumberBetween(textOf(firstStep_), phrase("The first step"), -Scene::mostSteps,
                                          Scene::mostSteps);
    scene.lastStep = isBlank(textOf(lastStep_))
                         ? std::nullopt
                         : std::optional(parseNumberBetween(textOf(lastStep_), phrase("The last step"),
                                                            scene.step, Scene::mostSteps));
    return scene;
}

void SceneEditor::read()
{
    if (isLoading_) {
        return;
    }
    try {
        scene_ = typedScene();
        setNotice(notice_, {});
        preview_->setScene(scene_, SceneWords::Room::Strip);
        emit edited(scene_);
    } catch (const InputError& error) {
        setNotice(notice_, phrase("%1 Until then, no change to this scene is kept.", error.message()));
    }
}

} // namespace expound::ui
