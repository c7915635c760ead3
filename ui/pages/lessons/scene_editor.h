#pragma once

#include "engine/teaching/lesson/scene_entries.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/field.h"
#include "ui/kit/widgets/scene_words.h"

#include <QPlainTextEdit>

namespace expound::ui {

/// One scene's words, steps and focus, above the words as the class will see them.
class SceneEditor : public Card {
    Q_OBJECT

public:
    enum class Access { ReadOnly, Editable };

    explicit SceneEditor(const Appearance& appearance);

    void setScene(const Scene& scene, const SceneEntries& entries, Access access);
    bool isBusy() const { return preview_->isBusy(); }

signals:
    /// The scene has those of the entries that are right.
    void edited(const expound::Scene& scene, const expound::SceneEntries& entries);

private:
    QPlainTextEdit* makeWordsEdit(const Text& placeholder);
    void offerFacts();
    void takeEntries(const SceneEntries& entries);
    void read();

    Scene scene_;
    bool isLoading_ = false;
    QPlainTextEdit* caption_ =
        makeWordsEdit(phrase("Markdown: # Heading, **bold**, *italic*, g^%1", formula("{26}")));
    QPlainTextEdit* ask_ = makeWordsEdit({});
    QPlainTextEdit* choices_ = makeWordsEdit(phrase("One to a line"));
    QPlainTextEdit* answer_ = makeWordsEdit(phrase("Shown after the last step"));
    QPlainTextEdit* right_ = makeWordsEdit(phrase("A choice's letter, or what must be typed"));
    QPlainTextEdit* hint_ = makeWordsEdit(phrase("Shown after a wrong answer"));
    /// Where a fact is inserted.
    QPlainTextEdit* lastUsed_ = caption_;
    QComboBox* focus_ = makeChoice(phrase("The scene shows"));
    QLineEdit* firstStep_ = makeNumberEdit();
    QLineEdit* lastStep_ = makeNumberEdit(phrase("the end"));
    QPushButton* facts_ = makeButton(phrase("Insert a computed number"));
    QLabel* notice_ = makeNotice();
    SceneWords* preview_;
};

} // namespace expound::ui
