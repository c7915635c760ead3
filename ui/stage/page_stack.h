#pragma once

#include "engine/teaching/pages/catalogue.h"
#include "ui/kit/page/page.h"

#include <QStackedWidget>

namespace expound::ui {

/// The pages in the order of pages(), and the ways between them. The window adds Lessons, the last.
class PageStack : public QStackedWidget {
public:
    explicit PageStack(Appearance& appearance);

    Page& pageAt(std::size_t index) const { return *static_cast<Page*>(widget(static_cast<int>(index))); }
    Page& pageOf(const View& view) const { return pageAt(indexOfPage(view.page())); }
    Page& currentPage() const { return pageAt(currentIndex()); }
    void showPage(std::size_t index);
    /// Loads it into its page, and shows that.
    void showScene(const Scene& scene);
    bool isBusy() const;

private:
    /// The page that last asked for a view of another.
    int origin_ = 0;
};

} // namespace expound::ui
