#include "app/gui/launch_options.h"

#include "engine/core/limits.h"
#include "engine/core/named.h"
#include "engine/core/number_parser.h"
#include "engine/methods/catalogue.h"

#include <QCommandLineParser>

namespace expound::ui {

namespace {

Scheme parseScheme(const std::string& typed)
{
    using Named = std::pair<std::string_view, Scheme>;
    static constexpr std::array schemes{Named{"light", Scheme::Light}, Named{"dark", Scheme::Dark}};
    return findNamed(schemes, &Named::first, typed, phrase("theme")).second;
}

QSize parseSize(const QString& typed)
{
    const QStringList sides = typed.toLower().replace("×", "x").split('x');
    if (sides.size() != 2) {
        throw InputError(phrase("%1 is not a size; write it like 1024x768.", inQuotes(typed.toStdString())));
    }
    return {parseNumberBetween(sides[0].toStdString(), phrase("The width"), 800, 8192),
            parseNumberBetween(sides[1].toStdString(), phrase("The height"), 600, 8192)};
}

/// Wrong numbers are left for the page to explain, beside their fields.
Example exampleFrom(const QCommandLineParser& parser)
{
    Example example = workedExamples().front();
    if (parser.isSet("exponent")) {
        example.method = defaultMethod().text();
    }
    for (const auto& [flag, text] : {std::pair("base", &example.base),
                                     {"exponent", &example.exponent},
                                     {"modulus", &example.modulus},
                                     {"method", &example.method}}) {
        if (parser.isSet(flag)) {
            *text = parser.value(flag).toStdString();
        }
    }
    parseMethodSpec(example.method);
    if (parser.isSet("backend")) {
        example.backend =
            findNamed(backends(), &Backend::id, parser.value("backend").toStdString(), phrase("back end")).id;
    }
    return example;
}

} // namespace

LaunchOptions parseLaunchOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("Shows how g^e mod n is computed.");
    parser.addOptions({
        {{"h", "help"}, "Print this help."},
        {"version", "Print the version."},
        {"page", "The page to open.", "NAME"},
        {"base", "The base.", "G"},
        {"exponent", "The exponent.", "E"},
        {"modulus", "The modulus; empty for exponents alone.", "N"},
        {"method", "Such as m-ary:m=8; see expound-cli methods.", "SPEC"},
        {"backend", "division, barrett, montgomery or tuned.", "NAME"},
        {"study", "The study of the Benchmark page.", "NAME"},
        {"analysis", "The analysis of the Leakage page.", "NAME"},
        {"topic", "The topic of the Arithmetic page.", "NAME"},
        {"step", "Show the state after K operations.", "K"},
        {"start", "Press the page's main button."},
        {"theme", "light or dark, for this run.", "NAME"},
        {"size", "The window's size, such as 1024x768.", "WxH"},
        {"screenshot", "Wait for running work, save the window and exit.", "OUT.png"},
    });
    if (!parser.parse(arguments)) {
        throw InputError(phrase("%1; see expound --help.", inQuotes(parser.errorText().toStdString(), 40)));
    }
    if (parser.isSet("help")) {
        parser.showHelp();
    }
    if (parser.isSet("version")) {
        parser.showVersion();
    }
    if (!parser.positionalArguments().isEmpty()) {
        throw InputError(phrase("%1 is not expected, since this version opens no files; see expound --help.",
                                inQuotes(parser.positionalArguments().front().toStdString())));
    }

    LaunchOptions options{.example = exampleFrom(parser),
                          .hasExponent = parser.isSet("exponent"),
                          .start = parser.isSet("start")};
    if (parser.isSet("page")) {
        options.page = parser.value("page").toStdString();
    }
    if (parser.isSet("study")) {
        options.study = parser.value("study").toStdString();
    }
    if (parser.isSet("analysis")) {
        options.analysis = parser.value("analysis").toStdString();
    }
    if (parser.isSet("topic")) {
        options.topic = parser.value("topic").toStdString();
    }
    if (parser.isSet("step")) {
        options.step = parseNumberBetween(parser.value("step").toStdString(), phrase("The step"), 0,
                                          std::numeric_limits<int>::max());
    }
    if (parser.isSet("theme")) {
        options.scheme = parseScheme(parser.value("theme").toStdString());
    }
    if (parser.isSet("size")) {
        options.size = parseSize(parser.value("size"));
    }
    if (parser.isSet("screenshot")) {
        options.screenshot = parser.value("screenshot");
    }
    return options;
}

} // namespace expound::ui
