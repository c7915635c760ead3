#pragma once

#include "engine/teaching/lesson/lesson.h"
#include "ui/kit/state/appearance.h"
#include "ui/kit/state/job_runner.h"
#include "ui/kit/state/player.h"

#include <QLabel>

namespace expound::ui {

/// What the window needs of each page, and what the pages share.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Appearance& appearance);

    /// The inputs and the step as they stand. Throws InputError.
    virtual Scene scene() = 0;
    /// Needs a scene of this page.
    void open(const Scene& scene);
    /// Opens what the same page of another window shows. Throws InputError.
    void takeOver(Page& other)
    {
        if (other.isAwake_) {
            open(other.scene());
        }
    }
    /// Null if the page has no steps.
    virtual Player* player() { return nullptr; }

    virtual void takeExponent(const std::string&) {}
    /// Presses the main button.
    virtual void start() { player()->perform(Move::PlayOrPause); }
    virtual bool isBusy() const = 0;

    /// Why the results do not answer the inputs; empty if they do.
    const Text& problem() const { return problem_; }

signals:
    void walkRequested(const expound::WalkRequest& request);
    void exploreRequested(const expound::Example& example);
    void problemChanged();

protected:
    virtual void load(const Scene& scene) = 0;
    /// Computes the opening example, when the page is first shown and no scene has come before.
    virtual void wake() {}
    bool isAwake() const { return isAwake_; }

    /// Shows and hides the cards, by shows() and by the page's own switches.
    virtual void arrange() {}
    /// Everything is shown, except while presenting.
    bool shows(Focus focus) const { return !appearance_.isPresenting() || focus == focus_; }

    /// The form, and under it the notice of showProblem(). Both are hidden while presenting.
    QWidget* formWithNotice(QWidget* form);
    /// These are dimmed for as long as showProblem() has a message.
    void setResults(std::vector<QWidget*> results) { results_ = std::move(results); }
    /// An empty message clears it.
    void showProblem(const Text& message);
    /// For a page that shows its messages itself.
    void recordProblem(const Text& message);
    void showFailuresOf(const JobRunner& runner);

    Appearance& appearance_;

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    Focus focus_ = Focus::Words;
    bool isAwake_ = false;
    Text problem_;
    QLabel* notice_ = nullptr;
    std::vector<QWidget*> results_;
};

} // namespace expound::ui
