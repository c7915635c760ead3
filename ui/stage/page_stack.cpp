#include "ui/stage/page_stack.h"

#include "engine/teaching/lesson/walks.h"
#include "ui/pages/arithmetic/arithmetic_page.h"
#include "ui/pages/benchmark/benchmark_page.h"
#include "ui/pages/chains/chains_page.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/explore/explore_page.h"
#include "ui/pages/leakage/leakage_page.h"
#include "ui/pages/rsa/rsa_page.h"

#include <ranges>

namespace expound::ui {

PageStack::PageStack(Appearance& appearance)
{
    auto* arithmetic = new ArithmeticPage(appearance);
    for (Page* page :
         std::initializer_list<Page*>{new ExplorePage(appearance), new ComparePage(appearance),
                                      new ChainsPage(appearance), new BenchmarkPage(appearance),
                                      new LeakagePage(appearance), new RsaPage(appearance), arithmetic}) {
        addWidget(page);
        connect(page, &Page::exploreRequested, this,
                [this](const Example& example) { showScene({ExploreView{example}}); });
        connect(page, &Page::walkRequested, this, [this, arithmetic](const WalkRequest& request) {
            walkOrigin_ = currentIndex();
            showScene({viewOf(request)});
            arithmetic->offerWayBack();
        });
    }
    connect(arithmetic, &ArithmeticPage::backRequested, this, [this] { showPage(walkOrigin_); });
}

void PageStack::showPage(std::size_t index)
{
    setCurrentIndex(static_cast<int>(index));
    currentPage().setFocus();
}

void PageStack::showScene(const Scene& scene)
{
    pageAt(scene.view.index()).open(scene);
    showPage(scene.view.index());
}

bool PageStack::isBusy() const
{
    return std::ranges::any_of(std::views::iota(0, count()),
                               [this](int index) { return pageAt(index).isBusy(); });
}

} // namespace expound::ui
