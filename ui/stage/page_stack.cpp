#include "ui/stage/page_stack.h"

#include "ui/pages/catalogue.h"

#include <QCoreApplication>

namespace expound::ui {

void PageStack::add(Page* page)
{
    addWidget(made_.emplace_back(page));
    connect(page, &Page::viewRequested, this, [this, page](const View& view) {
        origin_ = &page->info();
        showScene({view});
        currentPage().offerWayBack();
    });
    connect(page, &Page::backRequested, this, [this] { showPage(*origin_); });
    emit pageAdded(page);
}

Page& PageStack::pageFor(const PageInfo& info)
{
    const auto found =
        std::ranges::find_if(made_, [&info](const Page* page) { return &page->info() == &info; });
    if (found != made_.end()) {
        return **found;
    }
    add(makePage(info, appearance_));
    return *made_.back();
}

void PageStack::showPage(const PageInfo& info)
{
    setCurrentWidget(&pageFor(info));
    currentPage().setFocus();
}

void PageStack::showScene(const Scene& scene)
{
    pageOf(scene.view).open(scene);
    showPage(scene.view.page());
}

void PageStack::settleLayouts()
{
    // A layout's change asks its parent's for another, so nested ones settle in several rounds.
    constexpr int mostNesting = 8;
    for (int round = 0; round < mostNesting; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

} // namespace expound::ui
