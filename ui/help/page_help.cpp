#include "engine/teaching/lesson/pages.h"
#include "ui/help/help_text.h"

namespace expound::ui {

namespace {

HelpTopic onExplore()
{
    return {
        .introduction =
            phrase("One exponentiation, an operation at a time. Type g, e and n, choose a method, and press "
                   "→ for each step. With n left empty, only the exponents are followed."),
        .entries = {
            {phrase("Exponent"), phrase("Its bits and windows. A click on a bit flips it, and Watch the cut "
                                        "shows how the windows come about.")},
            {phrase("Lookup table"), phrase("The powers that are made first, and how often each is read.")},
            {phrase("Cost"), phrase("Squarings and multiplications so far, beside the binary method's.")},
            {phrase("Tape"),
             phrase("Every operation, above the exponent that it reaches. A click goes there.")},
            {phrase("Predict"), phrase("Hides what is to come, and asks you for it. Only your first answer "
                                       "to a question counts for the score.")},
            {phrase("Open up"), phrase("Works the present step out on the Arithmetic page.")},
        }};
}

HelpTopic onCompare()
{
    return {
        .introduction = phrase(
            "Several methods on one exponent, and below them the mean cost of each width for a key size."),
        .entries = {
            {phrase("Add method"), phrase("Adds a row, as does a click on a point of a chart. A click on a "
                                          "row opens it in Explore, and × removes it.")},
            {phrase("An S costs (M)"), phrase("What a squaring costs, as a share of a multiplication. "
                                              "Measure it times both on this computer.")},
            {phrase("Key bits"), phrase("The length of the random exponents that the charts count on.")},
        }};
}

HelpTopic onChains()
{
    return {
        .introduction = phrase(
            "How few operations can reach an exponent, if a method may be made for that exponent alone."),
        .entries = {
            {phrase("Strategy"),
             phrase("Which way of finding a chain is drawn. Best is the shortest that any of them found.")},
            {phrase("Search"), phrase("Searches for as many seconds as you give it, and proves a small "
                                      "exponent's chain shortest.")},
            {phrase("Build it yourself"),
             phrase("Click two numbers, or one twice, to add them, until you reach the exponent.")},
        }};
}

HelpTopic onBenchmark()
{
    return {.introduction = phrase("Times the methods on real RSA keys. Until you press Run, the chart shows "
                                   "what the count predicts."),
            .entries = {
                {phrase("Study"), phrase("The question that the run answers. Its contestants take turns, so "
                                         "their ratios hold on a busy computer too.")},
                {phrase("Pin this run"), phrase("Keep these times, to compare the next run with them")},
                {phrase("+ Lesson"), phrase("Keeps the times and the name of this machine, so that a lecture "
                                            "can show them without waiting.")},
            }};
}

HelpTopic onLeakage()
{
    return {.introduction = phrase("A simulated device decrypts with a secret exponent, and an analysis sees "
                                   "only its power or its time."),
            .entries = {
                {phrase("Read it yourself"), phrase("Hides a new key, for you to read off the trace.")},
                {phrase("Compare with…"), phrase("Draws a second method's trace for the same key.")},
                {phrase("Run all"), phrase("Tries each analysis against each defence. An analysis that fails "
                                           "does not show that a device is secure.")},
            }};
}

HelpTopic onRsa()
{
    return {.introduction = phrase("A key, a message's way there and back, and how the private operation is "
                                   "sped up. It is for teaching, not for guarding secrets."),
            .entries = {
                {phrase("Generate"),
                 phrase("Makes a key of the given length. With a seed, it is always the same one.")},
                {phrase("Variant"),
                 phrase("How the private operation is split up. A click on a power opens it in Explore.")},
                {phrase("Key file"), phrase("Opens and saves keys in the formats that OpenSSL reads.")},
            }};
}

HelpTopic onArithmetic()
{
    return {
        .introduction = phrase("What lies inside one operation: products, divisions, reductions, inverses "
                               "and primality tests, written out as on paper."),
        .entries = {
            {phrase("The sheet"),
             phrase("What the last step wrote is filled, and what it read is outlined.")},
            {phrase("Radix r"), phrase("The base of the digits: 10 by hand, and 2^{32} as in a processor.")},
        }};
}

HelpTopic onLessons()
{
    return {
        .introduction = phrase("A lesson is a list of scenes, each a page with its inputs, a caption and "
                               "perhaps a question. The shipped ones can be given as they are, or copied."),
        .entries = {
            {phrase("+ Lesson"),
             phrase(
                 "Adds the view of any page to your lesson. On this page it adds a scene of words alone.")},
            {phrase("Show"), phrase("Opens the scene in the ordinary window, with every control. Keep this "
                                    "view then stores what you changed.")},
            {phrase("Present"), phrase("Fills the screen, from the chosen scene on. Next goes through the "
                                       "steps, then the answer, then the scenes.")},
            {phrase("Insert a computed number"),
             phrase(
                 "Puts a fact in double curly brackets, which is worked out whenever the caption is shown.")},
            {phrase("Worksheet"), phrase("A different problem for each student, with worked solutions.")},
        }};
}

} // namespace

HelpTopic helpOnPage(std::size_t index)
{
    constexpr std::array topics{onExplore, onCompare, onChains,     onBenchmark,
                                onLeakage, onRsa,     onArithmetic, onLessons};
    static_assert(topics.size() == std::variant_size_v<View>);
    HelpTopic topic = topics[index]();
    topic.title = pages()[index].name;
    topic.entries.push_back(
        {phrase("Export"),
         phrase("In the File menu, or by a right click on a card: pictures, tables and slides.")});
    return topic;
}

HelpTopic helpOnKeys()
{
    return {phrase("Keys"),
            phrase("After typing a number, press Enter, and the keys below work. Tab reaches every control."),
            {
                {formula("→, ←"), phrase("One step on or back; with Shift, a whole window")},
                {formula("PageDown, PageUp"), phrase("The same, as a clicker sends it. In a lesson they go "
                                                     "on to other scenes; with Shift, at once.")},
                {phrase("Space"), phrase("Play or pause")},
                {formula("Home, End"), phrase("The first or last step; while presenting, scene")},
                {formula("S, M"), phrase("In Predict: a squaring, a multiplication")},
                {formula("F5"), phrase("Present")},
                {formula("B"), phrase("While presenting: blank the screen")},
                {formula("Esc"), phrase("Cancel long work, or stop presenting")},
                {formula("Ctrl+L"), phrase("Add this view to my lesson")},
                {formula("Ctrl+N, Ctrl+O, Ctrl+S"), phrase("A new lesson; open one; save it")},
                {formula("Ctrl+1 … Ctrl+8"), phrase("The pages")},
                {formula("Ctrl++, Ctrl+−, Ctrl+0"), phrase("Text size")},
                {formula("F11"), phrase("Full screen")},
                {formula("F1"), phrase("Help")},
            }};
}

} // namespace expound::ui
