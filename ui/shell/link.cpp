#include "ui/shell/link.h"

#include "engine/power/core/input_error.h"
#include "engine/power/core/limits.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace expound::ui {

QString fragmentOf(const std::vector<FlagWord>& flags)
{
    QStringList parts;
    for (const auto& [name, word] : flags) {
        // These three stand in methods, and no mail program takes them for the end of a link.
        parts += QString::fromStdString(name) +
                 (word ? "=" + QUrl::toPercentEncoding(QString::fromStdString(*word), ":=,") : QByteArray());
    }
    return parts.join('&');
}

QString fragmentOf(const Scene& scene)
{
    const PageInfo& page = scene.view.page();
    std::vector<FlagWord> flags = flagsOfView(scene.view);
    flags.emplace(flags.begin(), "page", page.id);
    if (page.hasSteps) {
        flags.emplace_back("step", std::to_string(scene.step));
    }
    return fragmentOf(flags);
}

LaunchOptions parseFragment(const QString& fragment)
{
    if (fragment.size() > limits::linkBytes) {
        throw InputError(phrase("It is longer than the limit of %1 MiB.", limits::linkBytes >> 20));
    }
    // A link that was copied from a page's source has &amp; between its flags.
    const QUrlQuery query(fragment.trimmed().replace("&amp;", "&"));
    QStringList flags;
    for (const auto& [name, word] : query.queryItems(QUrl::FullyDecoded)) {
        if (!name.isEmpty()) {
            flags += "--" + name + (word.isNull() ? QString() : "=" + word);
        }
    }
    LaunchOptions options = parseLinkFlags(flags);
    static const QRegularExpression besideSite(R"(^(\w[^/\\:]*/)*\w[^/\\:]*$)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    if (options.lesson && isSiteFile(*options.lesson) &&
        !besideSite.match(QString::fromStdString(*options.lesson)).hasMatch()) {
        throw InputError(phrase("A lesson's file must lie in the site's own folder, and %1 does not.",
                                inQuotes(*options.lesson, 30)));
    }
    return options;
}

QUrl parseSiteAddress(const QString& typed)
{
    const QString text = typed.trimmed();
    const QUrl address(text.contains("://") ? text : "https://" + text);
    if (!address.isValid() || address.host().isEmpty() ||
        !QStringList{"http", "https"}.contains(address.scheme())) {
        throw InputError(phrase("%1 is not the address of a site. Open Expound's site in a browser, and copy "
                                "the address from there.",
                                inQuotes(typed.toStdString(), 30)));
    }
    return address.adjusted(QUrl::RemoveFragment | QUrl::RemoveUserInfo);
}

bool isSiteFile(const std::string& lesson)
{
    return lesson.ends_with(".expound");
}

} // namespace expound::ui
