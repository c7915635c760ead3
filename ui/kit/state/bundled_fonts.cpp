#include "ui/kit/state/bundled_fonts.h"

#include "ui/kit/platform/platform.h"

#include <QDir>
#include <QFontDatabase>

namespace expound::ui {

void loadBundledFonts()
{
    for (const QFileInfo& font : QDir(platform::bundleFolder() + "/fonts").entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

} // namespace expound::ui
