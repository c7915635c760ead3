#include "ui/kit/state/preferences.h"

#include <QLocale>

namespace expound::ui {

Preferences Preferences::read(const QSettings& settings)
{
    Preferences preferences;
    preferences.scheme = settings.value("theme") == "dark" ? Scheme::Dark : Scheme::Light;
    if (const int percent = settings.value("textPercent").toInt();
        percent >= leastTextPercent && percent <= mostTextPercent) {
        preferences.textPercent = percent;
    }
    preferences.motion = settings.value("motion", true).toBool();
    if (const double speed = settings.value("speed").toDouble(); speed > 0) {
        preferences.speed = speed;
    }
    preferences.geometry = settings.value("geometry").toByteArray();
    preferences.language = languageOf(settings.value("language", QLocale().name()).toString());
    preferences.recentFiles = settings.value("recentFiles").toStringList();
    return preferences;
}

void Preferences::write(QSettings& settings) const
{
    settings.setValue("theme", scheme == Scheme::Dark ? "dark" : "light");
    settings.setValue("textPercent", textPercent);
    settings.setValue("motion", motion);
    settings.setValue("speed", speed);
    settings.setValue("geometry", geometry);
    settings.setValue("language", QString::fromStdString(std::string(infoOf(language).id)));
    settings.setValue("recentFiles", recentFiles);
}

} // namespace expound::ui
