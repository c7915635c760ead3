#pragma once

#include "engine/teaching/pages/words_view.h"

namespace expound {

/// Each part is Markdown, with facts to be filled in; see facts.h.
struct Question {
    static constexpr int mostChoices = 8;

    std::string ask;
    std::vector<std::string> choices;
    /// Shown after the scene's last step, or once a reader has answered.
    std::string answer;
    /// What a reader's answer is checked against: a choice's letter, or what must be typed. One to a line.
    std::string right;
    /// Shown after a wrong answer.
    std::string hint;

    bool empty() const
    {
        return ask.empty() && choices.empty() && answer.empty() && right.empty() && hint.empty();
    }
};

struct Scene {
    /// A walk has more steps than any plan.
    static constexpr int mostSteps = 100'000'000;

    View view = WordsView();
    Focus focus;
    /// Where it opens. The cuts of an exponent are the steps below 0.
    int step = 0;
    /// Where Next leaves it. Without one it runs to its end.
    std::optional<int> lastStep;
    std::string caption;
    Question question;

    bool isWordsAlone() const { return view.is<WordsView>(); }
    /// Where it opens if its file or the editor names no step.
    int unnamedStep() const { return view.page().isWholeWithoutStep && !lastStep ? mostSteps : 0; }
    bool hasUnnamedStep() const { return unnamedStep() > 0 && step >= unnamedStep(); }
    bool showsSteps() const { return view.page().hasSteps && !view.page().infoOn(focus).standsStill; }
};

struct Lesson {
    std::string title;
    std::vector<Scene> scenes;
};

} // namespace expound
