#pragma once

#include "engine/power/core/integer.h"

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace expound {

enum class Script { Normal, Raised, Lowered };

struct Span {
    std::string text;
    Script script;
};

/// Gives a pattern in the reader's language.
using Translator = std::function<std::string(const char* pattern)>;

/// A sentence or formula that is not yet translated or typeset.
///
/// In a pattern, %1 to %9 stand for the arguments, ^{…} is raised and _{…} is lowered. Only patterns
/// hold markup: what a user typed is always shown as it is.
class Text {
public:
    enum class Kind { Verbatim, Formula, Phrase };

    Text() = default;
    Text(std::string verbatim) : owned_(std::move(verbatim)) {}
    Text(std::string_view verbatim) : owned_(verbatim) {}
    /// Long numbers lose their middle.
    Text(const Integer& number) : owned_(elided(number)) {}
    template <std::integral Number>
    Text(Number number) : owned_(std::to_string(number))
    {
    }
    Text(Kind kind, const char* pattern, std::vector<Text> arguments)
        : kind_(kind), literal_(pattern), arguments_(std::move(arguments))
    {
    }

    /// A phrase whose pattern was saved in a file.
    static Text ofSavedPattern(std::string pattern, std::vector<Text> arguments);

    Kind kind() const { return kind_; }
    /// Or the verbatim text.
    const char* pattern() const { return literal_ != nullptr ? literal_ : owned_.c_str(); }
    const std::vector<Text>& arguments() const { return arguments_; }

    bool empty() const { return kind_ == Kind::Verbatim && owned_.empty(); }

    std::vector<Span> spans(const Translator& translate = {}) const;

    /// UTF-8, with Unicode's raised and lowered digits where they suffice.
    std::string plain(const Translator& translate = {}) const;

private:
    void appendTo(std::vector<Span>& spans, Script outer, const Translator& translate) const;

    Kind kind_ = Kind::Verbatim;
    const char* literal_ = nullptr;
    std::string owned_;
    std::vector<Text> arguments_;
};

/// Words, to be translated.
template <class... Arguments>
Text phrase(const char* pattern, const Arguments&... arguments)
{
    return Text(Text::Kind::Phrase, pattern, {Text(arguments)...});
}

/// Symbols, the same in every language.
template <class... Arguments>
Text formula(const char* pattern, const Arguments&... arguments)
{
    return Text(Text::Kind::Formula, pattern, {Text(arguments)...});
}

/// A phrase whose wording depends on `count`, which is its %1.
template <class... Arguments>
Text plural(long long count, const char* one, const char* many, const Arguments&... arguments)
{
    return phrase(count == 1 ? one : many, count, arguments...);
}

/// The parts that are not empty, with the separator between them.
Text joined(const std::vector<Text>& parts, std::string_view separator);

/// What a user typed, in quotation marks, on one line, and shortened to `kept` characters at each end.
Text inQuotes(std::string_view typed, std::size_t kept = 14);

} // namespace expound
