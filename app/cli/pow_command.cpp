#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal_progress.h"
#include "engine/power/core/limits.h"
#include "engine/power/core/number_note.h"
#include "engine/power/core/number_parser.h"
#include "engine/power/core/unicode.h"
#include "engine/power/problem/problem.h"

#include <iostream>
#include <ranges>

namespace expound::cli {
namespace {

using Power = std::function<Integer(const Integer& base, const Integer& exponent, const Integer& modulus)>;

Integer powerOf(const std::vector<std::string>& numbers, const Power& calculator,
                decltype(parseOperand)& parse = parseOperand)
{
    if (numbers.size() != 3) {
        throw InputError(
            phrase("pow takes three numbers, G E N, but got %1; write each without spaces.", numbers.size()));
    }
    const Integer base = parse(numbers[0], Culprit::Base);
    const Integer exponent = parse(numbers[1], Culprit::Exponent);
    return calculator(base, exponent, parse(numbers[2], Culprit::Modulus));
}

/// Markdown and LaTeX close their table at the end; the other formats print each result as it comes.
class ResultPrinter {
public:
    explicit ResultPrinter(const Format& format) : format_(format) {}

    void add(const Integer& result)
    {
        if (format_.isJson()) {
            std::cout << Json{{"result", result.str()}} << '\n';
        } else if (waitsForEnd()) {
            rows_.push_back({result.str()});
        } else {
            const bool needsHeading = format_.table == TableFormat::Csv && !std::exchange(started_, true);
            std::cout << (needsHeading ? "result\n" : "") << result.str() << '\n';
        }
    }

    void finish() const
    {
        if (waitsForEnd()) {
            writeTable(std::cout, tableOf({{formula("result"), Alignment::Right}}, rows_), *format_.table);
        }
    }

private:
    bool waitsForEnd() const
    {
        return format_.table == TableFormat::Markdown || format_.table == TableFormat::Latex;
    }

    Format format_;
    std::vector<Row> rows_;
    bool started_ = false;
};

std::vector<std::string> splitAtSpaces(std::string_view line)
{
    const std::u32string text = toUtf32(line);
    const auto parts = [](char32_t c) { return !isDigit(c) && isOneOf(c, U" \t\r\u00A0"); };
    std::vector<std::string> words;
    for (auto begin = text.begin(); (begin = std::find_if_not(begin, text.end(), parts)) != text.end();) {
        const auto end = std::find_if(begin, text.end(), parts);
        if (std::string word = toUtf8({begin, end}); isDigit(*begin) || !isBlank(word)) {
            words.push_back(std::move(word));
        }
        begin = end;
    }
    return words;
}

/// 0 unless standard input is a file.
double bytesOfInput()
{
    std::streambuf& input = *std::cin.rdbuf();
    const std::streamoff start = input.pubseekoff(0, std::ios::cur);
    const std::streamoff end = input.pubseekoff(0, std::ios::end);
    input.pubseekpos(start);
    return static_cast<double>(end - start);
}

/// Empty if none of them has one.
Text firstNoteOn(const std::vector<std::string>& numbers)
{
    for (const std::string& typed : numbers) {
        if (Text note = noteOnNumber(typed); !note.empty()) {
            return note;
        }
    }
    return {};
}

/// Only the first note is printed, since a column padded with zeros would get one on every line.
void powerOfEachLine(const Power& calculator, ResultPrinter& printer)
{
    std::vector<char> line(limits::numberTextBytes);
    TerminalProgress terminal;
    const Progress progress = terminal.progress();
    const double allBytes = bytesOfInput();
    double bytesRead = 0;
    Text note;
    const auto answer = [&](const std::vector<std::string>& numbers, long long lineNumber) {
        printer.add(powerOf(numbers, calculator, parseOperandWithoutNote));
        if (note.empty() && !(note = firstNoteOn(numbers)).empty()) {
            const auto paused = terminal.pause();
            printNote(phrase("line %1: %2", lineNumber, note));
        }
    };
    for (long long number = 1; std::cin.good() && std::cout.flush(); ++number) {
        try {
            progress.report(allBytes > 0 ? bytesRead / allBytes : 0);
            {
                const auto paused = terminal.pause();
                bytesRead += static_cast<double>(std::cin.getline(line.data(), std::ssize(line)).gcount());
            }
            if (std::cin.fail() && !std::cin.eof()) {
                throw InputError(phrase("It cannot be read, or is longer than the limit of %1 bytes.",
                                        limits::numberTextBytes));
            }
            const std::size_t length = std::cin.gcount() - (std::cin.eof() ? 0 : 1);
            for (const auto part : std::views::split(std::string_view(line.data(), length), '\r')) {
                if (const auto numbers = splitAtSpaces({part.begin(), part.end()}); !numbers.empty()) {
                    answer(numbers, number);
                }
            }
        } catch (const InputError& error) {
            printer.finish();
            throw InputError(phrase("line %1: %2", number, error.message()));
        }
    }
}

void runPowCommand(const Arguments& arguments, const Format& format)
{
    const MethodSpec method = powerMethodOf(arguments);
    const std::vector<Factor> times = timesOf(arguments);
    const Backend* backend = backendOf(arguments);
    ResultPrinter printer(format);
    if (arguments.operands == std::vector<std::string>{"-"}) {
        PowerCalculator single(method, backend);
        powerOfEachLine(
            [&](const Integer& base, const Integer& exponent, const Integer& modulus) {
                return times.empty() ? single.power(base, exponent, modulus)
                                     : productOfPowers({base, exponent, modulus, method, backend, times});
            },
            printer);
    } else {
        printer.add(powerOf(arguments.operands,
                            [&](const Integer& base, const Integer& exponent, const Integer& modulus) {
                                return productOfPowers({base, exponent, modulus, method, backend, times},
                                                       TerminalProgress().started());
                            }));
    }
    printer.finish();
}

} // namespace

Command powCommand()
{
    return {"pow",
            "Compute G^E mod N",
            "G E N, or - to read one G E N a line from standard input",
            {methodOption, backendOption, timesOption},
            runPowCommand};
}

} // namespace expound::cli
