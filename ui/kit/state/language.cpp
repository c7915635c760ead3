#include "ui/kit/state/language.h"

#include "ui/kit/platform/platform.h"

#include <QCoreApplication>
#include <QLibraryInfo>

#include <algorithm>

namespace expound::ui {

Language languageOf(const QString& locale)
{
    const auto* found =
        std::ranges::find(languages, locale.section('_', 0, 0).toStdString(), &LanguageInfo::id);
    return found != languages.end() ? found->language : Language::English;
}

Translation::Translation(Language language)
{
    const QString id = QString::fromUtf8(infoOf(language).id);
    if (qts_.load("qtbase_" + id, platform::bundleFolder()) ||
        qts_.load("qtbase_" + id, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qts_);
    }
    if (ours_.load(id, ":/translations")) {
        QCoreApplication::installTranslator(&ours_);
    }
}

} // namespace expound::ui
