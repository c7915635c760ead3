#pragma once

#include <QString>
#include <QTranslator>

#include <array>
#include <string_view>

namespace expound::ui {

enum class Language { English, Turkish };

struct LanguageInfo {
    Language language;
    std::string_view id;
    /// In that language, so that its readers can find it.
    std::string_view name;
};

/// In the order of the enumeration. Each but English has a file in resources/translations.
inline constexpr std::array languages{
    LanguageInfo{Language::English, "en", "English"},
    LanguageInfo{Language::Turkish, "tr", "Türkçe (model çevirisi; model-translated)"},
};

inline const LanguageInfo& infoOf(Language language)
{
    return languages[static_cast<std::size_t>(language)];
}

/// Of a locale such as tr_TR; English if there is no translation for it.
Language languageOf(const QString& locale);

/// While it lives, phrases and Qt's own dialogs are in that language. Widgets keep the words that they were
/// made with.
class Translation {
public:
    explicit Translation(Language language);

private:
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace expound::ui
