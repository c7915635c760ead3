#include "ui/pages/arithmetic/base_grid.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/typeset.h"

#include <cmath>

namespace expound::ui {

namespace {

Text promiseOfMarks()
{
    return phrase("The marks appear with the last step.");
}

} // namespace

BaseGrid::BaseGrid(const Appearance& appearance) : ThemedWidget(appearance, {21, 12})
{
    setAccessibleName(plainText(phrase("The grid of bases")));
}

Text BaseGrid::keyFor(int test) const
{
    const std::array names{phrase("Fermat"), phrase("Solovay–Strassen"), phrase("Miller–Rabin")};
    return phrase("%1 of %2 pass %3",
                  std::ranges::count_if(passed_, [test](int passed) { return passed > test; }),
                  passed_.size(), names[test]);
}

void BaseGrid::setPassed(std::vector<int> passed)
{
    passed_ = std::move(passed);
    describe();
}

void BaseGrid::setRevealed(bool isRevealed)
{
    if (std::exchange(isRevealed_, isRevealed) != isRevealed) {
        describe();
    }
}

void BaseGrid::describe()
{
    setAccessibleDescription(
        plainText(isRevealed_ ? joined({keyFor(0), keyFor(1), keyFor(2)}, "; ") : promiseOfMarks()));
    update();
}

/// A pale square, a ring and a solid square, for tests that are stricter in that order.
void BaseGrid::paintSquare(QPainter& painter, const QRectF& box, int passed) const
{
    const QRectF inner =
        box.adjusted(0.1 * box.width(), 0.1 * box.width(), -0.1 * box.width(), -0.1 * box.width());
    const QColor fill = passed == 0   ? mixed(theme().card, theme().border, 0.4)
                        : passed == 3 ? theme().bad
                                      : mixed(theme().card, theme().series[0], 0.45);
    drawBox(painter, inner, passed == 2 ? inner.width() / 2 : 1, fill, passed == 2 ? theme().ink : QColor());
}

void BaseGrid::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const double keyHeight = 1.35 * em();
    const double room = height() - 3.2 * keyHeight;
    const auto count = static_cast<double>(passed_.size());
    const int columns = std::max(10, static_cast<int>(std::ceil(std::sqrt(count * width() / room))));
    const double side =
        std::min(static_cast<double>(width()) / columns, room / std::max(1.0, std::ceil(count / columns)));
    for (int i = 0; i < std::ssize(passed_); ++i) {
        const auto [row, column] = std::div(i, columns);
        paintSquare(painter, {column * side, row * side, side, side}, isRevealed_ ? passed_[i] : 0);
    }
    if (!isRevealed_) {
        drawFitted(painter, {0, room, static_cast<double>(width()), height() - room}, promiseOfMarks(),
                   {textFont(0.95), theme().muted});
        return;
    }
    for (int test = 0; test < 3; ++test) {
        const double top = height() - (3 - test) * keyHeight;
        paintSquare(painter, {0, top + 0.17 * em(), em(), em()}, test + 1);
        drawFitted(painter, {1.4 * em(), top, width() - 1.4 * em(), keyHeight}, keyFor(test),
                   {textFont(0.95), theme().ink});
    }
}

} // namespace expound::ui
