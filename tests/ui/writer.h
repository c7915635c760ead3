#pragma once

#include "tests/ui/driver.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace expound::test {

/// A window in which a lesson is being written.
struct Writer : Driver {
    /// Adds a scene of Explore with that caption, and stays on the Lessons page.
    void write(const QString& caption)
    {
        window.showPage("explore");
        settle();
        click("Add this view");
        window.showPage("lessons");
        settle();
        enter("Caption", caption);
    }

    void enter(const QString& field, const QString& text)
    {
        if (findAll<QLineEdit>(field).isEmpty()) {
            find<QPlainTextEdit>(field)->setPlainText(text);
        } else {
            find<QLineEdit>(field)->selectAll();
            find<QLineEdit>(field)->insert(text);
        }
        settle();
    }

    QString entry(const QString& field)
    {
        return findAll<QLineEdit>(field).isEmpty() ? find<QPlainTextEdit>(field)->toPlainText()
                                                   : find<QLineEdit>(field)->text();
    }

    void saveAs(const QString& path)
    {
        pick("File", "Save my lesson as");
        giveFile(path);
    }

    /// Empty if no box is open.
    QString question()
    {
        const QList<QMessageBox*> boxes = findAll<QMessageBox>();
        return boxes.isEmpty() ? QString() : boxes.front()->text();
    }
};

} // namespace expound::test
