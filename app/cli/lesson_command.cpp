#include "app/cli/commands.h"
#include "app/cli/terminal_progress.h"
#include "engine/teaching/lesson/facts.h"
#include "engine/teaching/lesson/lesson_file.h"
#include "engine/teaching/lesson/lesson_store.h"

#include <boost/algorithm/string.hpp>

#include <iostream>

namespace expound::cli {

namespace {

Row rowOf(const Scene& scene, std::size_t number)
{
    const auto oneLine = [&scene](const std::string& words) {
        std::string line = withFactsChecked(words, scene.view);
        std::ranges::replace_if(line, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
        return line;
    };
    const Question& question = scene.question;
    try {
        // Their facts are checked too, though the table has no column for them.
        withFactsChecked(question.right + '\n' + question.hint, scene.view);
        return {number,
                scene.view.page().id,
                oneLine(scene.caption),
                oneLine(question.ask),
                oneLine(boost::join(question.choices, " / ")),
                oneLine(question.answer)};
    } catch (const InputError& error) {
        throw InputError(phrase("Scene %1, the fact %2", number, error.message()));
    }
}

void runLessonCommand(const Arguments& arguments, const Format& format)
{
    const Lesson lesson =
        openLesson(arguments.onlyOperand(phrase("lesson takes one file, such as lesson lecture.expound.")));
    std::vector<Row> rows;
    TerminalProgress terminal;
    for (const Progress progress = terminal.progress(); const Scene& scene : lesson.scenes) {
        progress.report(static_cast<double>(rows.size()) / static_cast<double>(lesson.scenes.size()));
        rows.push_back(rowOf(scene, rows.size() + 1));
    }
    if (format.isJson()) {
        std::cout << encodeLesson(lesson);
        return;
    }
    writeTable(std::cout,
               tableOf({{formula("scene"), Alignment::Right},
                        {formula("page")},
                        {formula("caption")},
                        {formula("question")},
                        {formula("choices")},
                        {formula("answer")}},
                       rows),
               *format.table);
}

} // namespace

Command lessonCommand()
{
    return {
        .name = "lesson",
        .description = "Check a lesson, and list its scenes with their numbers filled in",
        .operands = "FILE",
        .run = runLessonCommand,
    };
}

} // namespace expound::cli
