#pragma once

#include <QObject>

#include <filesystem>
#include <functional>
#include <memory>
#include <source_location>

namespace expound::test {

void addSuite(const std::string& name, std::function<std::unique_ptr<QObject>()> make);

/// Enters a Qt Test class under the name of the file that declares this.
template <class Tests>
struct Suite {
    explicit Suite(std::source_location where = std::source_location::current())
    {
        addSuite(std::filesystem::path(where.file_name()).stem().string(),
                 [] { return std::make_unique<Tests>(); });
    }
};

/// Runs the suite that the first argument names, with the rest as Qt Test's arguments; or else all suites.
int runSuites(QStringList arguments);

} // namespace expound::test
