#include "app/gui/launch_options.h"

#include "engine/power/core/limits.h"
#include "engine/power/core/named.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/methods/catalogue.h"
#include "engine/teaching/lesson/walks.h"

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

std::optional<std::string> valueOf(const QCommandLineParser& parser, const char* flag)
{
    return parser.isSet(flag) ? std::optional(parser.value(flag).toStdString()) : std::nullopt;
}

std::vector<Scene> viewsFrom(const QCommandLineParser& parser)
{
    const int step = parseNumberBetween(valueOf(parser, "step").value_or("0"), phrase("The step"), 0,
                                        std::numeric_limits<int>::max());
    const bool opensArithmetic = parser.value("page").toLower() == "arithmetic";
    const Topic& topic = findTopic(valueOf(parser, "topic").value_or("multiply"));
    std::vector<Scene> views;
    if (std::ranges::any_of(std::array{"base", "exponent", "modulus", "method", "backend", "step"},
                            [&parser](const char* flag) { return parser.isSet(flag); })) {
        views.push_back({.view = ExploreView{exampleFrom(parser)}, .step = step});
    }
    if (const std::optional<std::string> study = valueOf(parser, "study")) {
        views.push_back({BenchmarkView{&findStudy(*study)}});
    }
    if (const std::optional<std::string> id = valueOf(parser, "analysis")) {
        views.push_back({LeakageView{Experiment(findAnalysis(*id))}});
    }
    if (parser.isSet("topic") || (opensArithmetic && step > 0)) {
        views.push_back({.view = exampleWalk(topic), .step = opensArithmetic ? step : 0});
    }
    return views;
}

void readLessonFlags(const QCommandLineParser& parser, LaunchOptions& options)
{
    const QStringList files = parser.positionalArguments();
    if (files.size() + (parser.isSet("lesson") ? 1 : 0) > 1) {
        throw InputError(
            phrase("%1 is not expected, since one lesson is opened at a time; see expound --help.",
                   inQuotes(files.back().toStdString())));
    }
    if (!files.isEmpty()) {
        options.file = files.front();
    }
    options.lesson = valueOf(parser, "lesson");
    if (const std::optional<std::string> scene = valueOf(parser, "scene")) {
        options.scene = parseNumberBetween(*scene, phrase("The scene"), 1, limits::lessonScenes) - 1;
    }
    options.presents = parser.isSet("present");
}

} // namespace

LaunchOptions parseLaunchOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("Shows how g^e mod n is computed.");
    parser.addPositionalArgument("FILE", "A lesson to open.", "[FILE]");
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
        {"lesson", "A shipped lesson, such as lecture.", "NAME"},
        {"scene", "The lesson's scene to show, from 1.", "K"},
        {"present", "Start presenting the lesson."},
        {"language", "en or tr (model-translated), for this run.", "NAME"},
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

    LaunchOptions options{.page = valueOf(parser, "page"),
                          .views = viewsFrom(parser),
                          .exponent = valueOf(parser, "exponent"),
                          .start = parser.isSet("start")};
    readLessonFlags(parser, options);
    if (const std::optional<std::string> id = valueOf(parser, "language")) {
        options.language = findNamed(languages, &LanguageInfo::id, *id, phrase("language")).language;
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
