#include "engine/labs/system/handle_windows.h"
#include "engine/labs/system/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <span>

namespace expound {

bool isTerminal(StandardStream stream)
{
    // _isatty() would count NUL too.
    DWORD mode = 0;
    return GetConsoleMode(
               GetStdHandle(stream == StandardStream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE),
               &mode) != 0;
}

void prepareStandardStreams()
{
    // A program with a window gets no console, even when it is started from one.
    if (GetStdHandle(STD_ERROR_HANDLE) == nullptr && AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        std::freopen("CONOUT$", "w", stderr);
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // The console outlives us.
    static const UINT formerCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(formerCodePage); });
}

/// main()'s own arguments are in the ANSI code page, which has lost most letters.
std::vector<std::string> commandLine(int, char**)
{
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (const wchar_t* word : std::span(words, count)) {
        const std::u8string utf8 = std::filesystem::path(word).u8string();
        arguments.emplace_back(utf8.begin(), utf8.end());
    }
    LocalFree(words);
    return arguments;
}

} // namespace expound
