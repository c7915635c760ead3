#pragma once

#include "engine/labs/report/table.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/fit_text.h"
#include "ui/kit/widgets/wrap_layout.h"

#include <QFrame>

namespace expound::ui {

/// A white box with a heading, a remark at the right of it, and a body.
class Card : public QFrame {
    Q_OBJECT

public:
    /// Without a title there is no heading line.
    explicit Card(const Appearance& appearance, const Text& title = {});

    void setTitle(const Text& title);
    /// The hint is for whoever has the mouse, so it is left out while presenting and from a saved picture.
    void setRemark(const Text& remark, const Text& hint = {});
    /// Adds to the heading line, at the right or next to the title.
    void addControl(QWidget* control);
    void addBesideTitle(QWidget* widget, int stretch = 0) { heading_->addBefore(remark_, widget, stretch); }
    QBoxLayout& body() { return *body_; }

    /// Hides the controls and the hint, as presenting does.
    void setBare(bool bare);

    /// What Export offers besides the card's picture. A card with a TableView needs no `table` of its own.
    struct Data {
        std::function<Table(TableFormat)> table;
        std::function<std::string()> json;
    };
    const Data& data() const { return data_; }
    void setData(Data data) { data_ = std::move(data); }

protected:
    const Appearance& appearance() const { return appearance_; }
    /// Returns the control, which is hidden for as long as the card is bare.
    QWidget* hiddenWhenBare(QWidget* control);

private:
    void showRemark(bool bare);

    const Appearance& appearance_;
    Data data_;
    Text remarkText_;
    Text hint_;
    QWidget* controls_ = nullptr;
    std::vector<QWidget*> hiddenWhenBare_;
    QBoxLayout* body_;
    WrapLayout* heading_ = nullptr;
    QLabel* title_ = nullptr;
    FitText* remark_ = nullptr;
};

} // namespace expound::ui
