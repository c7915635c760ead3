#include "app/cli/commands.h"
#include "engine/core/named.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace expound::cli {
namespace {

constexpr int cannotFinish = 1;
constexpr int badInput = 2;

class CommandLine {
public:
    CommandLine()
    {
        app_.set_version_flag("--version", "expound-cli " EXPOUND_VERSION);
        // Arguments that nothing takes are refused below, in words that name the fix.
        app_.allow_extras()->require_subcommand(0, 1);

        add("methods", "List the methods and their parameters",
            [](const Format& format) { runMethods(format); });
        addPowerOptions(
            add("pow", "Compute G^E mod N", [this](const Format& format) { runPow(power_, format); }),
            "G E N, or - to read one G E N a line from standard input");
        addPowerOptions(add("trace", "Print every step of G^E mod N",
                            [this](const Format& format) { runTrace(power_, format); }),
                        "G E N, or E alone to run on exponents");
    }

    int run(int argc, char** argv)
    {
        // CLI11 would hand what follows "--" to the program, and not to its command.
        char** const optionsEnd = std::find(argv, argv + argc, std::string_view("--"));
        try {
            app_.parse(static_cast<int>(optionsEnd - argv), argv);
        } catch (const CLI::Success& helpOrVersion) {
            return app_.exit(helpOrVersion);
        } catch (const CLI::ParseError& error) {
            throw InputError(phrase("%1; see expound-cli --help.", inQuotes(error.what(), 60)));
        }
        std::vector<std::string> extras = app_.remaining(true);
        std::vector<std::string>& receiver = takesNumbers() ? power_.numbers : extras;
        receiver.insert(receiver.end(), std::min(optionsEnd + 1, argv + argc), argv + argc);
        if (app_.get_subcommands().empty()) {
            if (extras.empty()) {
                throw InputError(
                    phrase("A command is missing; try expound-cli pow 5 26 391, or see expound-cli --help."));
            }
            findNamed(commands_, &Command::name, extras.front(), phrase("command"));
        }
        if (!extras.empty()) {
            throw InputError(phrase(
                "%1 is not expected here; see --help, and put -- before a number that looks like an option.",
                inQuotes(extras.front())));
        }
        findNamed(commands_, &Command::name, app_.get_subcommands().front()->get_name(), {})
            .run(parseFormat(format_));
        return 0;
    }

private:
    struct Command {
        std::string name;
        std::function<void(const Format&)> run;
    };

    bool takesNumbers() const
    {
        return !app_.get_subcommands().empty() &&
               app_.get_subcommands().front()->get_option_no_throw("numbers") != nullptr;
    }

    CLI::App& add(const std::string& name, const std::string& description,
                  std::function<void(const Format&)> run)
    {
        commands_.push_back({name, std::move(run)});
        CLI::App& command = *app_.add_subcommand(name, description);
        command.add_option("--format", format_, "table (the default), json, csv, markdown or latex")
            ->type_name("NAME");
        return command;
    }

    /// For an option that is given or not. An empty value counts as given, and is refused later.
    static void addOptional(CLI::App& command, const std::string& name, std::optional<std::string>& value,
                            const std::string& type, const std::string& help)
    {
        command
            .add_option_function<std::string>(
                name, [&value](const std::string& typed) { value = typed; }, help)
            ->type_name(type);
    }

    void addPowerOptions(CLI::App& command, const std::string& numbersHelp)
    {
        command.add_option("numbers", power_.numbers, numbersHelp)->type_name("");
        addOptional(command, "--method", power_.method, "SPEC",
                    "Such as m-ary:m=8; see the methods command. The default is sliding");
        addOptional(command, "--backend", power_.backend, "NAME",
                    "How products are reduced. The default is the fastest");
    }

    CLI::App app_{"Shows how g^e mod n is computed.", "expound-cli"};
    std::vector<Command> commands_;
    std::string format_ = "table";
    PowerArguments power_;
};

} // namespace
} // namespace expound::cli

int main(int argc, char** argv)
{
    std::ios::sync_with_stdio(false);
    try {
        const int status = expound::cli::CommandLine().run(argc, argv);
        if (!std::cout.flush()) {
            throw std::runtime_error("The output could not be written.");
        }
        return status;
    } catch (const expound::InputError& error) {
        std::cerr << "expound-cli: " << error.what() << '\n';
        return expound::cli::badInput;
    } catch (const std::exception& error) {
        std::cerr << "expound-cli: " << error.what() << '\n';
        return expound::cli::cannotFinish;
    }
}
