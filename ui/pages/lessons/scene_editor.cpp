#include "ui/pages/lessons/scene_editor.h"

#include "engine/power/core/index_of.h"
#include "engine/teaching/lesson/facts.h"
#include "ui/kit/widgets/wrap_layout.h"

#include <QMenu>
#include <QScopedValueRollback>

namespace expound::ui {

namespace {

std::string wordsOf(const QPlainTextEdit* edit)
{
    // toPlainText() would turn a no-break space into a plain one.
    return edit->document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n')
        .toStdString();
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
    words->add(new Field(appearance, phrase("Caption"), caption_, 16), 2);
    words->add(new Field(appearance, phrase("Question, if any"), ask_, 10), 1);
    words->add(new Field(appearance, phrase("Choices"), choices_, 7));
    words->add(new Field(appearance, phrase("Answer"), answer_, 10), 1);
    words->add(new Field(appearance, phrase("Counts as right"), right_, 8));
    words->add(new Field(appearance, phrase("Hint"), hint_, 8), 1);
    auto* settings = new WrapLayout(appearance, 0.55);
    settings->add(new Field(appearance, {}, facts_));
    settings->add(new Field(appearance, phrase("The scene shows"), focus_, 16), 1);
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

void SceneEditor::setScene(const Scene& scene, const SceneEntries& entries, Access access)
{
    const QScopedValueRollback loading(isLoading_, true);
    const PageInfo& page = scene.view.page();
    const bool isEditable = access == Access::Editable;
    scene_ = scene;
    showWords(caption_, entries.caption);
    showWords(ask_, entries.ask);
    showWords(choices_, entries.choices);
    showWords(answer_, entries.answer);
    showWords(right_, entries.right);
    showWords(hint_, entries.hint);
    for (QPlainTextEdit* edit : {caption_, ask_, choices_, answer_, right_, hint_}) {
        edit->setReadOnly(!isEditable);
    }
    lastUsed_ = caption_;
    focus_->clear();
    addItems(focus_, page.focuses, &FocusInfo::name);
    focus_->setCurrentIndex(indexOf(page.focuses, scene.focus, &FocusInfo::focus));
    firstStep_->setText(QString::fromStdString(entries.firstStep));
    lastStep_->setText(QString::fromStdString(entries.lastStep));
    facts_->setEnabled(isEditable);
    focus_->setEnabled(isEditable && page.focuses.size() > 1);
    firstStep_->setEnabled(isEditable && page.hasSteps);
    lastStep_->setEnabled(isEditable && page.hasSteps);
    takeEntries(entries);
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

void SceneEditor::takeEntries(const SceneEntries& entries)
{
    const Text fault = applyEntries(entries, scene_);
    setNotice(notice_, fault.empty() ? fault : phrase("%1 Until then, the lesson cannot be saved.", fault));
    preview_->setScene(scene_, SceneWords::Room::Strip);
}

void SceneEditor::read()
{
    if (isLoading_) {
        return;
    }
    const SceneEntries entries{.caption = wordsOf(caption_),
                               .ask = wordsOf(ask_),
                               .choices = wordsOf(choices_),
                               .answer = wordsOf(answer_),
                               .firstStep = textOf(firstStep_),
                               .lastStep = textOf(lastStep_),
                               .right = wordsOf(right_),
                               .hint = wordsOf(hint_)};
    scene_.focus = scene_.view.page().focuses[focus_->currentIndex()].focus;
    takeEntries(entries);
    emit edited(scene_, entries);
}

} // namespace expound::ui
