#include "ui/shell/main_window.h"

#include "engine/core/named.h"
#include "ui/pages/arithmetic/arithmetic_page.h"
#include "ui/pages/benchmark/benchmark_page.h"
#include "ui/pages/chains/chains_page.h"
#include "ui/pages/compare/compare_page.h"
#include "ui/pages/explore/explore_page.h"
#include "ui/pages/leakage/leakage_page.h"
#include "ui/pages/rsa/rsa_page.h"
#include "ui/state/style_sheet.h"

#include <QApplication>
#include <QScreen>

namespace expound::ui {

MainWindow::MainWindow(const Preferences& preferences)
    : appearance_(preferences),
      bar_(new NavigationBar(appearance_)),
      stack_(new QStackedWidget),
      explore_(new ExplorePage(appearance_)),
      benchmark_(new BenchmarkPage(appearance_)),
      leakage_(new LeakagePage(appearance_)),
      arithmetic_(new ArithmeticPage(appearance_))
{
    setWindowTitle("Expound");
    setWindowIcon(QIcon(":/icons/expound.svg"));
    setMinimumSize(800, 600);

    QBoxLayout* column = makeColumn(appearance_, 0);
    column->addWidget(bar_);
    column->addWidget(stack_, 1);
    setCentralWidget(widgetWith(column));

    addPage("explore", phrase("Explore"), explore_);
    addPage("compare", phrase("Compare"), new ComparePage(appearance_));
    addPage("chains", phrase("Chains"), new ChainsPage(appearance_));
    addPage("benchmark", phrase("Benchmark"), benchmark_);
    addPage("leakage", phrase("Leakage"), leakage_);
    addPage("rsa", phrase("RSA"), new RsaPage(appearance_));
    addPage("arithmetic", phrase("Arithmetic"), arithmetic_);
    connect(arithmetic_, &ArithmeticPage::backRequested, this, [this] { showPageAt(walkOrigin_); });
    connect(&bar_->pages(), &QButtonGroup::idClicked, this, &MainWindow::showPageAt);
    showPageAt(0);

    appearance_.follow(this, [this] {
        QApplication::setPalette(paletteOf(appearance_.theme()));
        setStyleSheet(styleSheetOf(appearance_));
    });
    if (!restoreGeometry(preferences.geometry)) {
        resize(QSize(1366, 860).boundedTo(screen()->availableSize()));
    }
}

MainWindow::~MainWindow()
{
    // The widgets refer to appearance_, so they must go first.
    delete centralWidget();
}

Preferences MainWindow::preferences() const
{
    Preferences now = appearance_.preferences();
    now.geometry = saveGeometry();
    return now;
}

void MainWindow::addPage(std::string_view id, const Text& title, Page* page)
{
    pages_.push_back({id, page});
    bar_->addPage(title);
    stack_->addWidget(page);
    connect(page, &Page::walkRequested, this, [this](const WalkRequest& request) {
        walkOrigin_ = stack_->currentIndex();
        arithmetic_->open(request);
        showPage("arithmetic");
    });
    connect(page, &Page::exploreRequested, this, [this](const Example& example) { explore(example); });
}

void MainWindow::showPage(std::string_view id)
{
    showPageAt(static_cast<int>(&findNamed(pages_, &NamedPage::id, id, phrase("page")) - pages_.data()));
}

void MainWindow::showPageAt(int index)
{
    bar_->pages().button(index)->setChecked(true);
    stack_->setCurrentIndex(index);
    pages_[index].page->setFocus();
}

void MainWindow::explore(const Example& example, int step)
{
    explore_->open(example, step);
    showPage("explore");
}

void MainWindow::offerExponent(const std::string& typed)
{
    for (const NamedPage& named : pages_) {
        named.page->takeExponent(typed);
    }
}

void MainWindow::showStudy(std::string_view id)
{
    benchmark_->setStudy(findStudy(id));
}

void MainWindow::showAnalysis(std::string_view id)
{
    leakage_->open(Experiment(findNamed(analyses(), &AnalysisInfo::id, id, phrase("analysis")).analysis));
}

void MainWindow::showTopic(std::string_view id, int step)
{
    arithmetic_->open(findTopic(id), step);
}

bool MainWindow::isBusy() const
{
    return std::ranges::any_of(pages_, [](const NamedPage& named) { return named.page->isBusy(); });
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    appearance_.setWindowSize(size());
    QMainWindow::resizeEvent(event);
}

} // namespace expound::ui
