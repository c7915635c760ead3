#pragma once

#include "ui/help/general_help.h"
#include "ui/kit/page/page.h"
#include "ui/kit/state/appearance.h"

#include <QButtonGroup>
#include <QDialog>
#include <QTextBrowser>

namespace expound::ui {

/// Help on a page, the glossary and the keys. It can stay open beside the window.
class HelpDialog : public QDialog {
public:
    HelpDialog(const Appearance& appearance, QWidget* parent);

    void showPage(const Page& page);

private:
    void showTopic();

    std::array<HelpTopic, 3> topics_{HelpTopic{phrase("This page")}, glossary(), helpOnKeys()};
    QButtonGroup tabs_;
    QTextBrowser* text_ = new QTextBrowser;
};

} // namespace expound::ui
