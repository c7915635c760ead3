#pragma once

#include "engine/problem/examples.h"
#include "ui/state/theme.h"

#include <QSize>
#include <QStringList>

namespace expound::ui {

/// The application's flags; docs/command-line.md describes them.
struct LaunchOptions {
    std::string page = "explore";
    std::string study = "methods";
    std::optional<std::string> analysis;
    std::string topic = "multiply";
    Example example;
    bool hasExponent = false;
    int step = 0;
    bool start = false;
    std::optional<Scheme> scheme;
    std::optional<QSize> size;
    std::optional<QString> screenshot;
};

/// Prints and exits for --help and --version. Throws InputError.
LaunchOptions parseLaunchOptions(const QStringList& arguments);

} // namespace expound::ui
