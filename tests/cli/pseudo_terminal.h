#pragma once

#include <QProcess>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

namespace expound::test {

/// expound-cli, with its standard error on a terminal that the test reads.
class OnTerminal {
public:
    enum class Output { Discarded, OnTerminalToo };

    explicit OnTerminal(const QString& arguments, Output output = Output::Discarded,
                        const QString& inputFile = QProcess::nullDevice())
        : master_(posix_openpt(O_RDWR | O_NOCTTY))
    {
        grantpt(master_);
        unlockpt(master_);
        const int screen = open(ptsname(master_), O_WRONLY | O_NOCTTY);
        process_.setStandardInputFile(inputFile);
        process_.setStandardOutputFile(QProcess::nullDevice());
        process_.setChildProcessModifier([screen, output] {
            dup2(screen, STDERR_FILENO);
            if (output == Output::OnTerminalToo) {
                dup2(screen, STDOUT_FILENO);
            }
        });
        process_.start(EXPOUND_CLI, QProcess::splitCommand(arguments));
        process_.waitForStarted();
        close(screen);
    }
    OnTerminal(const OnTerminal&) = delete;
    OnTerminal& operator=(const OnTerminal&) = delete;
    ~OnTerminal()
    {
        process_.kill();
        process_.waitForFinished();
        close(master_);
    }

    /// All that was written until `awaited` came, or the program ended.
    QByteArray readUntil(const QByteArray& awaited = {})
    {
        constexpr int patienceMilliseconds = 120'000;
        QByteArray written;
        std::array<char, 4096> buffer{};
        pollfd ready{master_, POLLIN, 0};
        while ((awaited.isEmpty() || !written.contains(awaited)) &&
               poll(&ready, 1, patienceMilliseconds) != 0) {
            const ssize_t count = read(master_, buffer.data(), buffer.size());
            if (count <= 0) {
                break;
            }
            written.append(buffer.data(), count);
        }
        return written;
    }

private:
    int master_;
    QProcess process_;
};

} // namespace expound::test
