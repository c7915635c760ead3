#include "ui/help/help_dialog.h"

#include "engine/labs/report/escaping.h"
#include "ui/kit/widgets/controls.h"

#include <QCollator>

namespace expound::ui {

namespace {

QString markupOf(const Text& text)
{
    return QString::fromStdString(toMarkup(text.spans(translated)));
}

} // namespace

HelpDialog::HelpDialog(const Appearance& appearance, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(plainText(phrase("Help")));
    std::ranges::sort(topics_[1].entries,
                      QCollator(QLocale(QString::fromUtf8(infoOf(appearance.preferences().language).id))),
                      [](const HelpEntry& entry) { return plainText(entry.term); });
    QBoxLayout* row = makeRow(appearance, 0.4);
    for (int id = 0; const HelpTopic& topic : topics_) {
        QPushButton* tab = makeSwitch(topic.title);
        tabs_.addButton(tab, id++);
        row->addWidget(tab);
    }
    row->addStretch();
    text_->setAccessibleName(plainText(phrase("The help's text")));
    QBoxLayout* column = makeColumn(appearance, 0.55, {0.8, 0.8, 0.8, 0.8});
    column->addLayout(row);
    column->addWidget(text_, 1);
    setLayout(column);
    resize(QSize(appearance.pixels(48), appearance.pixels(42)).boundedTo(parent->size()));
    connect(&tabs_, &QButtonGroup::idClicked, this, &HelpDialog::showTopic);
}

void HelpDialog::showPage(const Page& page)
{
    HelpTopic& topic = topics_.front() = page.help();
    topic.title = page.info().name;
    topic.entries.push_back(
        {phrase("Export"),
         phrase("In the File menu, or by a right click on a card: pictures, tables and slides.")});
    tabs_.button(0)->click();
    show();
    raise();
    activateWindow();
    text_->setFocus();
}

void HelpDialog::showTopic()
{
    const HelpTopic& topic = topics_[tabs_.checkedId()];
    QString html = QString("<h2>%1</h2><p>%2</p><table cellpadding=5>")
                       .arg(markupOf(topic.title), markupOf(topic.introduction));
    for (const HelpEntry& entry : topic.entries) {
        html += QString("<tr><td width=28%><b>%1</b></td><td>%2</td></tr>")
                    .arg(markupOf(entry.term), markupOf(entry.meaning));
    }
    text_->setHtml(html + "</table>");
}

} // namespace expound::ui
