#pragma once

#include "engine/teaching/view/view_flags.h"
#include "ui/shell/launch_options.h"

#include <QUrl>

namespace expound::ui {

// A link holds the application's flags after its #, where they reach no server:
// page=explore&exponent=250&step=3.

/// The part after the #.
QString fragmentOf(const std::vector<FlagWord>& flags);
QString fragmentOf(const Scene& scene);

/// Takes the part after the #, as a browser or a mail program may have encoded it. Throws InputError.
LaunchOptions parseFragment(const QString& fragment);

/// Where a site's address leads, without any flags. Throws an InputError unless it is on the web.
QUrl parseSiteAddress(const QString& typed);

/// Whether a link's lesson is a file beside the site, and not a shipped one.
bool isSiteFile(const std::string& lesson);

} // namespace expound::ui
