#include "ui/stage/page_stack.h"

#include "ui/pages/catalogue.h"

#include <ranges>

namespace expound::ui {

PageStack::PageStack(Appearance& appearance)
{
    for (Page* page : makePages(appearance)) {
        addWidget(page);
        connect(page, &Page::viewRequested, this, [this](const View& view) {
            origin_ = currentIndex();
            showScene({view});
            currentPage().offerWayBack();
        });
        connect(page, &Page::backRequested, this, [this] { showPage(origin_); });
    }
}

void PageStack::showPage(std::size_t index)
{
    setCurrentIndex(static_cast<int>(index));
    currentPage().setFocus();
}

void PageStack::showScene(const Scene& scene)
{
    pageOf(scene.view).open(scene);
    showPage(indexOfPage(scene.view.page()));
}

bool PageStack::isBusy() const
{
    return std::ranges::any_of(std::views::iota(0, count()),
                               [this](int index) { return pageAt(index).isBusy(); });
}

} // namespace expound::ui
