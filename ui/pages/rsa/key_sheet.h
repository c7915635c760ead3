#pragma once

#include "engine/labs/rsa/key_solver.h"
#include "engine/labs/rsa/notation.h"
#include "ui/kit/widgets/themed_widget.h"

#include <optional>
#include <vector>

namespace expound::ui {

class TermMarks;

/// A key's numbers in the order in which they are found, each with its working and its reason.
class KeySheet : public ThemedWidget {
public:
    struct Content {
        std::vector<KeyLine> lines;
        /// Under the lines.
        Text note;
        NumberNotation notation = NumberNotation::Decimal;
        /// How many derived lines are reached. Without it all are, and the further numbers show too.
        std::optional<int> step;
    };

    explicit KeySheet(const Appearance& appearance);

    void present(Content content);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

private:
    struct Fit {
        double scale;
        bool hasReasons;
        /// Further pixels above each line.
        double gap = 0;
    };
    /// Each is empty if it is not shown.
    struct Placed {
        QRectF heading;
        QRectF equation;
        QRectF reason;
    };
    struct Arrangement {
        Fit fit;
        std::vector<Placed> lines;
        QRectF note;
    };

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// The line's place among the derived ones, from 1; 0 for a given one.
    int stepOf(int index) const;
    bool isReached(int index) const { return !content_.step || stepOf(index) <= *content_.step; }
    Text equationOf(int index, bool isKnown) const;
    Arrangement arranged(double width, Fit fit) const;
    /// In the largest type that the widget has room for.
    Arrangement fitted() const;
    std::optional<int> lineAt(QPointF point) const;
    void copy(int index);

    Content content_;
    int selected_ = 0;
    TermMarks* terms_;
};

} // namespace expound::ui
