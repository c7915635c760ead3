#include "ui/pages/compare/race_view.h"

#include "engine/power/core/quantity.h"
#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/typeset.h"

#include <QKeyEvent>

#include <numeric>

namespace expound::ui {

namespace {

constexpr double headingEms = 1.3;
constexpr double leastRowEms = 1.9;

} // namespace

RaceView::RaceView(const Appearance& appearance) : ThemedWidget(appearance, {30, 8})
{
    setAccessibleName(plainText(
        phrase("The methods side by side. Up and Down choose one, Enter opens it, and Delete removes it.")));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

std::vector<MethodCost> RaceView::costs() const
{
    std::vector<MethodCost> all;
    std::ranges::transform(lanes_, std::back_inserter(all), &Lane::cost);
    return all;
}

void RaceView::setLanes(std::vector<Lane> lanes, double squareCost, int modulusBits)
{
    lanes_ = std::move(lanes);
    squareCost_ = squareCost;
    modulusBits_ = modulusBits;
    selected_ = std::min(selected_, static_cast<int>(lanes_.size()) - 1);
    setLeastEms({30, headingEms + leastRowEms * static_cast<double>(lanes_.size())});
    setStep(step_);
}

void RaceView::setStep(int step)
{
    step_ = step;
    QStringList rows;
    for (const Lane& lane : lanes_) {
        rows += QString::fromStdString(lane.cost.method.text() + " " +
                                       lane.letters.substr(0, std::min(step, 100)));
    }
    setAccessibleDescription(rows.join('\n'));
    update();
}

int RaceView::longest() const
{
    return std::transform_reduce(lanes_.begin(), lanes_.end(), 0, std::ranges::max,
                                 [](const Lane& lane) { return static_cast<int>(lane.letters.size()); });
}

bool RaceView::isLarge() const
{
    return appearance().isPresenting() &&
           height() >= (headingEms + 5 * static_cast<double>(lanes_.size())) * em();
}

QRectF RaceView::rowOf(int lane) const
{
    const double pitch =
        std::min((isLarge() ? 7.5 : 2.9) * em(),
                 (height() - headingEms * em()) / std::max(1.0, static_cast<double>(lanes_.size())));
    return {0, headingEms * em() + lane * pitch, static_cast<double>(width()), pitch};
}

QRectF RaceView::cellOf(Part part, const QRectF& row) const
{
    constexpr std::array usualEdges{0.004, 0.19, 0.41, 0.715, 0.82, 0.885, 0.925, 0.975, 1.006};
    constexpr std::array<std::array<double, 2>, 8> largeEdges{{{0.012, 0.47},
                                                               {0.012, 0.36},
                                                               {0.37, 0.99},
                                                               {0.48, 0.64},
                                                               {0.65, 0.79},
                                                               {0.8, 0.88},
                                                               {0.88, 0.99},
                                                               {1, 1}}};
    if (!isLarge()) {
        return {QPointF(usualEdges[part] * width(), row.top()),
                QPointF((usualEdges[part + 1] - 0.008) * width(), row.bottom())};
    }
    const auto [left, right] = largeEdges[part];
    const QRectF cell(left * width(), row.top(), (right - left) * width(), row.height());
    const double upper = row.top() == 0 ? row.height() : 0.45 * row.height();
    return part == Digits || part == Steps ? cell.adjusted(0, 0.9 * upper, 0, 0)
                                           : cell.adjusted(0, 0, 0, upper - row.height());
}

void RaceView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF heading(0, 0, width(), headingEms * em());
    for (const auto& [part, name] : {std::pair(Digits, phrase("Windows")),
                                     {Steps, phrase("Operations")},
                                     {Products, phrase("Counted")},
                                     {Memory, phrase("Table")},
                                     {Depth, phrase("Depth")},
                                     {Cost, phrase("Cost")}}) {
        drawFitted(painter, cellOf(part, heading), isLarge() && part <= Steps ? Text() : name,
                   {textFont(0.86, QFont::DemiBold), theme().muted,
                    part > Steps ? atRight : Qt::AlignLeft | Qt::AlignVCenter});
    }
    const std::vector<MethodCost> all = costs();
    for (int i = 0; i < std::ssize(lanes_); ++i) {
        paintLane(painter, i, isWinner(all[i], all, squareCost_));
    }
}

void RaceView::paintLane(QPainter& painter, int index, bool wins) const
{
    const Lane& lane = lanes_[index];
    const QRectF row = rowOf(index);
    drawBox(painter, row.adjusted(1, 1, -1, -1), 0.4 * em(), wins ? theme().tint(theme().good) : QColor(),
            hasFocus() && index == selected_ ? theme().ink : QColor());
    drawFitted(painter, cellOf(Name, row), labelOf(lane.cost.method),
               {textFont(scale(), wins ? QFont::Bold : QFont::Normal), theme().ink,
                Qt::AlignLeft | Qt::AlignVCenter, true});
    const double room = cellOf(Digits, row).height();
    const double margin = (room - std::min(2 * em() * scale(), 0.8 * room)) / 2;
    paintPartition(painter, cellOf(Digits, row).adjusted(0, margin, 0, -margin), lane.partition);
    paintSteps(painter, cellOf(Steps, row).adjusted(0, margin, 0, -margin), lane.letters);

    const auto entries = std::llround(lane.cost.tableEntries);
    const TextStyle figure{digitFont(0.9 * scale()), theme().muted, atRight};
    drawFitted(painter, cellOf(Products, row),
               formula("%1S+%2M", countText(lane.cost.squarings), countText(lane.cost.multiplications)),
               figure);
    drawFitted(painter, cellOf(Memory, row), entries == 0 ? formula("–") : memorySize(entries * modulusBits_),
               figure);
    drawFitted(painter, cellOf(Depth, row), countText(lane.cost.depth), figure);
    drawFitted(painter, cellOf(Cost, row),
               formula(wins ? "✓%1" : "%1", countText(lane.cost.cost(squareCost_))),
               {digitFont(1.2 * scale(), QFont::Bold), wins ? theme().good : theme().ink, atRight});
    if (lanes_.size() > 1 && !appearance().isPresenting()) {
        drawFitted(painter, cellOf(Remove, row), formula("×"),
                   {textFont(1.1), theme().muted, Qt::AlignCenter});
    }
}

/// Rows of bits line up at their lowest place. A long exponent shows its lowest bits.
void RaceView::paintPartition(QPainter& painter, const QRectF& box, const Partition& partition) const
{
    int places = partition.places();
    for (const Lane& lane : lanes_) {
        places = partition.radix == 2 && lane.partition.radix == 2 ? std::max(places, lane.partition.places())
                                                                   : places;
    }
    const double least =
        0.72 * em() * scale() * static_cast<double>(std::to_string(partition.radix - 1).size());
    const double pitch = std::clamp(box.width() / std::max(1, places), least, 2.5 * least);
    const int shown = static_cast<int>(box.width() / pitch + 0.01);
    const bool isCut = places > shown;
    const int highestShown = isCut ? shown - 2 : places - 1;
    const double right = box.left() + std::min(shown, places) * pitch;
    const auto cellAt = [&](int place) {
        return QRectF(right - (place + 1) * pitch, box.top(), pitch, box.height());
    };

    const TextStyle style{digitFont(1.05 * scale()), theme().ink, Qt::AlignCenter};
    for (auto window = partition.windows.rbegin();
         window != partition.windows.rend() && window->lowest <= highestShown; ++window) {
        const int highest = std::min(window->highest(), highestShown);
        if (window->value != 0 || partition.notation == Notation::Digit) {
            drawBox(painter, cellAt(highest).united(cellAt(window->lowest)).adjusted(1, 0, -1, 0), 0.3 * em(),
                    theme().tint(theme().table), theme().table);
        }
        for (int place = window->lowest; place <= highest; ++place) {
            drawFitted(painter, cellAt(place), partition.symbolAt(*window, place), style);
        }
    }
    if (isCut) {
        drawFitted(painter, cellAt(shown - 1), formula("…"), style);
    }
}

void RaceView::paintSteps(QPainter& painter, const QRectF& box, const std::string& letters) const
{
    const double pitch = std::min(1.6 * em() * scale(), box.width() / std::max(1, longest()));
    const bool hasLetters = pitch >= 0.6 * em();
    // With many steps to a pixel, a column is split by its share of squarings.
    const auto stride = static_cast<std::size_t>(std::ceil(2 / pitch));
    for (std::size_t i = 0; i < letters.size(); i += stride) {
        const std::string_view group = std::string_view(letters).substr(i, stride);
        const bool isDone = static_cast<int>(i) < step_;
        const auto shade = [&](char letter) {
            const QColor color = theme().colorOf(letter == 'S'   ? Action::Square
                                                 : letter == 'M' ? Action::Multiply
                                                                 : Action::Invert);
            return isDone ? color : mixed(theme().card, color, 0.2);
        };
        const QRectF cell(box.left() + pitch * static_cast<double>(i), box.top(),
                          pitch * static_cast<double>(group.size()), box.height());
        if (hasLetters) {
            drawBox(painter, cell.adjusted(0, 0, -1, 0), 0.2 * em(), shade(group[0]));
            drawFitted(painter, cell, group,
                       {textFont(0.85 * scale(), QFont::DemiBold), isDone ? theme().onAccent : theme().ink,
                        Qt::AlignCenter});
        } else {
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.fillRect(cell, shade('M'));
            painter.fillRect(
                cell.adjusted(0,
                              cell.height() * (1 - static_cast<double>(std::ranges::count(group, 'S')) /
                                                       static_cast<double>(group.size())),
                              0, 0),
                shade('S'));
        }
    }
}

void RaceView::mousePressEvent(QMouseEvent* event)
{
    for (int i = 0; i < std::ssize(lanes_); ++i) {
        if (rowOf(i).contains(event->position())) {
            return cellOf(Remove, rowOf(i)).contains(event->position()) ? emit removed(i) : emit opened(i);
        }
    }
}

void RaceView::keyPressEvent(QKeyEvent* event)
{
    switch (lanes_.empty() ? 0 : event->key()) {
    case Qt::Key_Up: selected_ = std::max(0, selected_ - 1); break;
    case Qt::Key_Down: selected_ = std::min(static_cast<int>(lanes_.size()) - 1, selected_ + 1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit opened(selected_); break;
    case Qt::Key_Delete: emit removed(selected_); break;
    default: event->ignore();
    }
    update();
}

} // namespace expound::ui
