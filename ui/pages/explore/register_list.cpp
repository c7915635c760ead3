#include "ui/pages/explore/register_list.h"

#include "ui/kit/state/qt_text.h"
#include "ui/kit/widgets/clipboard.h"
#include "ui/kit/widgets/typeset.h"

#include <QAbstractItemDelegate>
#include <QStyledItemDelegate>

namespace expound::ui {

namespace {

class RegisterDelegate : public QStyledItemDelegate {
public:
    RegisterDelegate(const Appearance& appearance, const RegisterModel& model, QListView* list)
        : QStyledItemDelegate(list), appearance_(appearance), model_(model), list_(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return {0, std::clamp(list_->height() / std::max(1, model_.rowCount()), appearance_.pixels(1.5),
                              appearance_.pixels(2.7))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const RegisterModel::Entry entry = model_.entryAt(index.row());
        const Theme& theme = appearance_.theme();
        const double em = appearance_.em();
        const bool isActive = entry.activity != RegisterModel::Activity::None;
        const bool isRead = entry.activity == RegisterModel::Activity::Read;
        const bool isVariable = entry.role == RegisterRole::Variable;
        const QColor color = isVariable                   ? theme.ink
                             : isRead                     ? theme.multiplication
                             : entry.isNeeded || isActive ? theme.table
                                                          : theme.muted;
        const bool isOutlined = isActive || option.state.testFlag(QStyle::State_HasFocus);

        const QRectF box = QRectF(option.rect).adjusted(0.1 * em, 0.1 * em, -0.1 * em, -0.1 * em);
        const bool isEmpty = entry.content.empty();
        drawBox(*painter, box, 0.4 * em, isEmpty ? QColor() : theme.tint(isVariable ? theme.muted : color),
                isOutlined ? color
                : isEmpty  ? theme.border
                           : QColor(),
                isActive ? 0.16 * em : 1);

        const QRectF inner = box.adjusted(0.6 * em, -0.1 * em, -0.6 * em, 0.1 * em);
        const auto part = [&inner](double from, double to) {
            return QRectF(inner.left() + from * inner.width(), inner.top(), (to - from) * inner.width(),
                          inner.height());
        };
        // Short values leave more of the row to the status, which may be a few words.
        const double valueEnd = model_.hasLongValues() ? 0.54 : 0.36;
        drawFitted(*painter, part(0, 0.17), entry.name,
                   {appearance_.font(1.15, QFont::Bold), isEmpty  ? theme.muted
                                                         : isRead ? theme.ink
                                                                  : color});
        drawFitted(*painter, part(0.18, valueEnd), entry.content,
                   {appearance_.font(1.08, QFont::Normal, Face::Digits), theme.ink, atRight});
        drawFitted(*painter, part(valueEnd + 0.03, 1), entry.status,
                   {appearance_.font(isVariable ? 1.1 : 0.86, isActive ? QFont::DemiBold : QFont::Normal),
                    isActive || isVariable ? theme.ink : theme.muted, atRight, !isVariable});
    }

private:
    const Appearance& appearance_;
    const RegisterModel& model_;
    const QListView* list_;
};

} // namespace

RegisterList::RegisterList(const Appearance& appearance, RegisterModel& model)
    : appearance_(appearance), model_(model)
{
    setAccessibleName(plainText(phrase("Variables and table entries")));
    setModel(&model);
    setItemDelegate(new RegisterDelegate(appearance, model, this));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&appearance, &Appearance::changed, this, [this] { scheduleDelayedItemsLayout(); });

    const auto copy = [this](const QModelIndex& index) {
        if (const Text content = model_.wholeContentAt(index.row()); !content.empty()) {
            copyToClipboard(plainText(content), viewport()->mapToGlobal(visualRect(index).center()));
        }
    };
    connect(this, &QListView::clicked, this, copy);
    connect(this, &QListView::activated, this, copy);
}

void RegisterList::followActiveRow()
{
    if (const std::optional<int> row = model_.activeRow()) {
        scrollTo(model_.index(*row));
    }
}

void RegisterList::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    doItemsLayout();
    followActiveRow();
}

} // namespace expound::ui
