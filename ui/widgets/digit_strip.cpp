#include "ui/widgets/digit_strip.h"

#include "engine/execution/narration.h"
#include "ui/state/qt_text.h"
#include "ui/widgets/typeset.h"

#include <QKeyEvent>
#include <QPainterPath>

namespace expound::ui {

namespace {

constexpr double captionEms = 2.1;
constexpr double cursorEms = 0.65;
constexpr double overviewEms = 1.1;

} // namespace

DigitStrip::DigitStrip(const Appearance& appearance) : StepView(appearance, {20, 6.6})
{
    setAccessibleName(plainText(
        phrase("The exponent's windows. Ctrl with an arrow key chooses a bit, and Enter flips it.")));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void DigitStrip::traceChanged()
{
    setLeastEms({20, 6.6 + 0.8 * (partition().rows - 1)});
    selected_ = std::clamp(selected_, 0, std::max(0, partition().places() - 1));
}

void DigitStrip::positionChanged()
{
    previousCursor_ = std::exchange(cursor_, cursorPlace());
    const Direction from = stepper().position() < 0 ? partition().cutFrom : partition().scanFrom;
    // After a flip the cursor has not moved, and the flipped bit should stay in view.
    if (!(underMouse() || hasFocus()) || cursor_ != previousCursor_) {
        bringIntoView(cursor_.value_or(from == Direction::FromTop ? partition().places() - 1 : 0));
    }
    QStringList labels;
    for (int i = partition().windowAt(topShown());
         i < std::ssize(partition().windows) && partition().windows[i].highest() > topShown() - placesShown();
         ++i) {
        const QString label = QString::fromStdString(partition().shortLabel(partition().windows[i]));
        labels += stageOf(i) == Stage::Uncut ? "?" : stageOf(i) == Stage::Current ? "[" + label + "]" : label;
    }
    setAccessibleDescription(labels.join(' '));
}

double DigitStrip::leastCellWidth() const
{
    const int widest =
        partition().notation == Notation::Signed ? 1 - (1 << (partition().width - 1)) : partition().radix - 1;
    return em() * (0.8 + 0.95 * static_cast<double>(std::to_string(widest).size()));
}

int DigitStrip::placesShown() const
{
    return std::min(partition().places(), std::max(1, static_cast<int>(width() / leastCellWidth())));
}

double DigitStrip::cellWidth() const
{
    return std::min(2.3 * leastCellWidth(), static_cast<double>(width()) / std::max(1, placesShown()));
}

int DigitStrip::topShown() const
{
    return std::clamp(top_, placesShown() - 1, partition().places() - 1);
}

void DigitStrip::bringIntoView(int place)
{
    const int margin = placesShown() / 5;
    if (place > topShown() - margin || place <= topShown() - placesShown() + margin) {
        top_ = place + placesShown() / 2;
    }
}

QRectF DigitStrip::overviewBox() const
{
    return {0, 0, static_cast<double>(width()), hasOverview() ? overviewEms * em() : 0};
}

QRectF DigitStrip::cellOf(int place) const
{
    const double top = overviewBox().bottom() + (hasOverview() ? 1.2 : 1) * cursorEms * em();
    const double room = height() - top - captionEms * em();
    const double cellHeight = std::min(room, 1.25 * cellWidth() + em() * partition().rows);
    const double left = (width() - placesShown() * cellWidth()) / 2;
    return {left + (topShown() - place) * cellWidth(), top + (room - cellHeight) / 2, cellWidth(),
            cellHeight};
}

std::optional<int> DigitStrip::placeAt(QPointF point) const
{
    const int place =
        topShown() - static_cast<int>(std::floor((point.x() - cellOf(topShown()).left()) / cellWidth()));
    return partition().showsBits() && place >= 0 && place < partition().places() &&
                   cellOf(place).contains(point)
               ? std::optional(place)
               : std::nullopt;
}

std::optional<int> DigitStrip::currentWindow() const
{
    for (const Event& event : stepper().events()) {
        if (const auto* cut = std::get_if<WindowCut>(&event)) {
            return cut->window;
        }
    }
    const Operation* operation = stepper().scanOperation();
    return operation != nullptr ? std::optional(operation->window) : std::nullopt;
}

std::optional<int> DigitStrip::cursorPlace() const
{
    const std::optional<int> index = currentWindow();
    if (!index) {
        return {};
    }
    if (stepper().position() >= 0) {
        return stepper().scanOperation()->place;
    }
    const Window& window = partition().windows[*index];
    return partition().cutFrom == Direction::FromTop ? window.lowest : window.highest();
}

DigitStrip::Stage DigitStrip::stageOf(int window) const
{
    const std::optional<int> current = currentWindow();
    if (!stepper().isCut(window)) {
        return Stage::Uncut;
    }
    if (window == current) {
        return Stage::Current;
    }
    if (stepper().position() < 0 || stepper().position() == stepper().last() ||
        partition().scanOrder != ScanOrder::ByPlace) {
        return Stage::Done;
    }
    return current && (window < *current) == (partition().scanFrom == Direction::FromTop) ? Stage::Done
                                                                                          : Stage::Waiting;
}

QColor DigitStrip::currentColor() const
{
    const Operation* operation = currentOperation();
    return operation != nullptr && operation->window != nowhere ? theme().colorOf(operation->action)
                                                                : theme().table;
}

void DigitStrip::paint(QPainter& painter)
{
    if (partition().windows.empty()) {
        drawFitted(painter, rect(), phrase("0 has no bits to scan"),
                   {textFont(1.3), theme().muted, Qt::AlignCenter});
        return;
    }
    if (hasOverview()) {
        paintOverview(painter);
    }
    for (const std::optional<int> place : {hovered_, hasFocus() ? std::optional(selected_) : std::nullopt}) {
        if (place) {
            const QRectF cell = cellOf(*place);
            drawBox(painter,
                    {cell.left() + 0.25 * cell.width(), cell.bottom() + 0.12 * em(), cell.width() / 2,
                     0.2 * em()},
                    0.1 * em(), theme().ink);
        }
    }
    for (int i = partition().windowAt(topShown());
         i < std::ssize(partition().windows) && partition().windows[i].highest() > topShown() - placesShown();
         ++i) {
        paintWindow(painter, i);
    }
    paintCursor(painter);
}

void DigitStrip::paintOverview(QPainter& painter) const
{
    const QRectF box = overviewBox();
    const int places = partition().places();
    const int columns = std::min(places, width() / 3);
    const auto xOf = [&](int placesAbove) { return box.width() * placesAbove / places; };
    const bool cutting = stepper().position() < 0;
    const bool fromTop = (cutting ? partition().cutFrom : partition().scanFrom) == Direction::FromTop;

    // Each column is as tall as the mean of its digits.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int column = 0; column < columns; ++column) {
        const int from = column * places / columns;
        const int to = (column + 1) * places / columns;
        double sum = 0;
        for (int place = places - 1 - from, index = partition().windowAt(place); place >= places - to;
             --place) {
            index += partition().windows[index].lowest > place ? 1 : 0;
            sum += std::min(partition().radix - 1,
                            std::abs(partition().symbolAt(partition().windows[index], place)));
        }
        const double tall = 2 + (box.height() - 6) * sum / (to - from) / (partition().radix - 1);
        const bool passed = cursor_ && (fromTop ? places - 1 - from >= *cursor_ : places - to <= *cursor_);
        painter.fillRect(QRectF(xOf(from), box.bottom() - 2 - tall, xOf(to - from) - 1, tall),
                         passed ? theme().table : mixed(theme().card, theme().muted, 0.45));
    }
    const QRectF lens(xOf(places - 1 - topShown()), box.top(), std::max(0.3 * em(), xOf(placesShown())),
                      box.height());
    drawBox(painter, lens.intersected(box).adjusted(1, 1, -1, 0), 2, {}, theme().ink, 2);
}

void DigitStrip::paintWindow(QPainter& painter, int index) const
{
    const Window& window = partition().windows[index];
    const Stage stage = stageOf(index);
    // One place more than shows leaves the box open at the edge.
    const int highest = std::min(window.highest(), topShown() + 1);
    const int lowest = std::max(window.lowest, topShown() - placesShown());
    const double inset = 0.07 * cellWidth();
    const QRectF box = cellOf(highest).united(cellOf(lowest)).adjusted(inset, 1, -inset, -1);
    const double radius = std::min(0.55 * em(), 0.2 * cellWidth());
    const bool isBoxed = window.value != 0 || partition().notation == Notation::Digit;
    const QColor color = stage == Stage::Current ? currentColor()
                         : window.value != 0     ? theme().table
                                                 : theme().muted;

    if (stage == Stage::Current) {
        // While it is being cut, the box closes around its places in the direction of the cut.
        const double open = stepper().position() < 0 ? (1 - arrival()) * (box.width() - 2 * radius) : 0;
        const bool fromTop = partition().cutFrom == Direction::FromTop;
        drawBox(painter, box.adjusted(fromTop ? 0 : open, 0, fromTop ? -open : 0, 0), radius,
                theme().tint(color), color, 0.2 * em());
    } else if (stage != Stage::Uncut && isBoxed) {
        drawBox(painter, box, radius, stage == Stage::Done ? theme().tint(color) : QColor(), color,
                0.09 * em());
    }
    const double digitEms = std::min(box.height() / (0.3 + 1.31 * partition().rows),
                                     1.4 * cellWidth() * em() / leastCellWidth()) /
                            em();
    painter.setFont(digitFont(digitEms, stage == Stage::Waiting ? QFont::Normal : QFont::Bold));
    painter.setPen(stage == Stage::Waiting ? theme().muted : theme().ink);
    for (int place = highest; place >= lowest; --place) {
        painter.drawText(cellOf(place), Qt::AlignCenter, plainText(symbolsAt(window, place)));
    }
    if (stage != Stage::Uncut) {
        paintCaption(painter, window, box.intersected(rect()), color);
    }
}

Text DigitStrip::symbolsAt(const Window& window, int place) const
{
    if (partition().notation != Notation::Column) {
        return partition().symbolAt(window, place);
    }
    const std::string bits = partition().label(window);
    std::vector<Text> lines;
    std::ranges::transform(bits, std::back_inserter(lines),
                           [](char bit) { return Text(std::string(1, bit)); });
    return joined(lines, "\n");
}

/// What the window multiplies by.
Text DigitStrip::captionOf(const Window& window) const
{
    if (partition().scanOrder != ScanOrder::ByPlace) {
        return formula("g_{%1}^{%2}", window.lowest / partition().width, window.value);
    }
    return partition().rows > 1 ? formula("T[%1]", window.value) : powerOfBase(window.value);
}

void DigitStrip::paintCaption(QPainter& painter, const Window& window, const QRectF& box,
                              const QColor& color) const
{
    const QRectF under(box.left() - 0.07 * cellWidth(), box.bottom() + 0.35 * em(),
                       box.width() + 0.14 * cellWidth(), (captionEms - 0.35) * em());
    if (partition().whyCut == nullptr && partition().rows == 1) {
        drawFitted(painter, under, window.lowest, {digitFont(0.8), theme().muted, Qt::AlignCenter});
    } else if (window.value != 0) {
        drawFitted(painter, under, captionOf(window), {textFont(1.3, QFont::Bold), color, Qt::AlignCenter});
    } else if (under.width() > 2.6 * em()) {
        const bool isRun = partition().notation == Notation::Bits && window.length > 1;
        drawFitted(painter, under, isRun ? phrase("%1 zeros", window.length) : phrase("zero"),
                   {textFont(0.9), theme().muted, Qt::AlignCenter});
    }
}

void DigitStrip::paintCursor(QPainter& painter) const
{
    if (!cursor_) {
        return;
    }
    const QRectF cell = cellOf(*cursor_);
    const double from = cellOf(previousCursor_.value_or(*cursor_)).center().x();
    const QPointF tip(std::lerp(from, cell.center().x(), arrival()), cell.top() - 0.12 * em());
    const double size = 0.5 * em();
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentColor());
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-size, -size), tip + QPointF(size, -size)}));
}

void DigitStrip::resizeEvent(QResizeEvent*)
{
    if (hasTrace()) {
        positionChanged();
    }
}

void DigitStrip::mousePressEvent(QMouseEvent* event)
{
    if (!hasTrace()) {
        return;
    }
    if (overviewBox().contains(event->position())) {
        const int places = partition().places();
        emit placeSought(
            std::max(0, places - 1 - static_cast<int>(event->position().x() / width() * places)));
    } else if (const std::optional<int> place = placeAt(event->position())) {
        emit bitClicked(*place);
    }
}

void DigitStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (!hasTrace()) {
        return;
    }
    const bool inOverview = overviewBox().contains(event->position());
    if (inOverview && event->buttons() == Qt::LeftButton) {
        QMouseEvent press(QEvent::MouseButtonPress, event->position(), event->globalPosition(),
                          Qt::LeftButton, Qt::LeftButton, {});
        mousePressEvent(&press);
    }
    hovered_ = placeAt(event->position());
    setCursor(hovered_ || inOverview ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void DigitStrip::leaveEvent(QEvent*)
{
    hovered_.reset();
    update();
}

void DigitStrip::wheelEvent(QWheelEvent* event)
{
    event->setAccepted(hasTrace() && hasOverview());
    if (event->isAccepted()) {
        top_ = topShown() + (event->angleDelta().x() + event->angleDelta().y()) / 20;
        update();
    }
}

void DigitStrip::keyPressEvent(QKeyEvent* event)
{
    if (!hasTrace() || !partition().showsBits() || partition().places() == 0) {
        return event->ignore();
    }
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        selected_ =
            std::clamp(selected_ + (event->key() == Qt::Key_Left ? 1 : -1), 0, partition().places() - 1);
        bringIntoView(selected_);
        update();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit bitClicked(selected_);
    } else {
        event->ignore();
    }
}

} // namespace expound::ui
