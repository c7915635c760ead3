#include "ui/stage/cover_maker.h"

#include "ui/kit/state/style_sheet.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/controls.h"

#include <limits>

namespace expound::ui {

namespace {

/// So small that the least type is large in it. The pages are not told, lest they take it for a phone.
constexpr QSize coverPageSize(560, 440);

/// The topmost card that is no mere strip.
QWidget& mainCardOf(Page& page)
{
    QList<Card*> cards = page.findChildren<Card*>();
    cards.removeIf(
        [&page](const Card* card) { return !card->isVisible() || 4 * card->height() < page.height(); });
    const auto top = std::ranges::min_element(
        cards, {}, [&page](const Card* card) { return card->mapTo(&page, QPoint()).y(); });
    return top != cards.end() ? static_cast<QWidget&>(**top) : page;
}

} // namespace

CoverMaker::CoverMaker(Scheme scheme, std::vector<Scene> scenes)
    : appearance_({.scheme = scheme, .motion = false}), scenes_(std::move(scenes))
{
    appearance_.setWindowSize({730, coverPageSize.height()});
    appearance_.setPresenting(true);
    clock_.setInterval(20);
    clock_.callOnTimeout(this, &CoverMaker::proceed);
}

void CoverMaker::setWanted(bool wanted)
{
    wanted&& index_ < std::ssize(scenes_) ? clock_.start() : clock_.stop();
}

void CoverMaker::proceed()
{
    if (pages_ == nullptr) {
        pages_ = std::make_unique<PageStack>(appearance_);
        pages_->setAttribute(Qt::WA_DontShowOnScreen);
        pages_->setAttribute(Qt::WA_QuitOnClose, false);
        pages_->setStyleSheet(styleSheetOf(appearance_));
        pages_->setFixedSize(coverPageSize);
        pages_->show();
    }
    if (!std::exchange(isOpen_, true)) {
        Scene finished = scenes_[index_];
        finished.step = finished.lastStep.value_or(std::numeric_limits<int>::max());
        return pages_->showScene(finished);
    }
    if (pages_->isBusy()) {
        return;
    }
    PageStack::settleLayouts();
    emit made(index_, mainCardOf(pages_->currentPage()).grab());
    isOpen_ = false;
    if (++index_ == std::ssize(scenes_)) {
        clock_.stop();
        pages_.reset();
    }
}

} // namespace expound::ui
