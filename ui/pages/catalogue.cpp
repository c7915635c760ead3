#include "ui/pages/catalogue.h"

#include "ui/pages/arithmetic/arithmetic_page.h"
#include "ui/pages/benchmark/benchmark_page.h"
#include "ui/pages/chains/chains_page.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/explore/explore_page.h"
#include "ui/pages/leakage/leakage_page.h"
#include "ui/pages/rsa/rsa_page.h"

namespace expound::ui {

std::vector<Page*> makePages(Appearance& appearance)
{
    return {
        new ExplorePage(appearance),    new ComparePage(appearance), new ChainsPage(appearance),
        new BenchmarkPage(appearance),  new LeakagePage(appearance), new RsaPage(appearance),
        new ArithmeticPage(appearance),
    };
}

} // namespace expound::ui
