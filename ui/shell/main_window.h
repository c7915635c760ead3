#pragma once

#include "engine/problem/examples.h"
#include "ui/pages/page.h"
#include "ui/shell/navigation_bar.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace expound::ui {

class ArithmeticPage;
class BenchmarkPage;
class ExplorePage;
class LeakagePage;

/// The one window: the pages, and the ways between them.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(const Preferences& preferences);
    ~MainWindow() override;

    /// As they stand now.
    Preferences preferences() const;

    /// Throws InputError if there is no such page.
    void showPage(std::string_view id);
    Page& currentPage() const { return *pages_[stack_->currentIndex()].page; }
    void explore(const Example& example, int step = 0);
    /// To the pages, besides Explore, that are about one exponent.
    void offerExponent(const std::string& typed);
    /// Chooses the study of the Benchmark page. Throws InputError.
    void showStudy(std::string_view id);
    /// Chooses the analysis of the Leakage page. Throws InputError.
    void showAnalysis(std::string_view id);
    /// Chooses the topic of the Arithmetic page. Throws InputError.
    void showTopic(std::string_view id, int step);
    bool isBusy() const;

private:
    struct NamedPage {
        std::string_view id;
        Page* page;
    };

    void resizeEvent(QResizeEvent* event) override;
    void addPage(std::string_view id, const Text& title, Page* page);
    void showPageAt(int index);

    Appearance appearance_;
    NavigationBar* bar_;
    QStackedWidget* stack_;
    ExplorePage* explore_;
    BenchmarkPage* benchmark_;
    LeakagePage* leakage_;
    ArithmeticPage* arithmetic_;
    /// The page that Arithmetic's Back leads to.
    int walkOrigin_ = 0;
    std::vector<NamedPage> pages_;
};

} // namespace expound::ui
