#include "engine/power/core/text.h"

#include "engine/power/core/unicode.h"

#include <algorithm>

namespace expound {
namespace {

void append(std::vector<Span>& spans, std::string_view text, Script script)
{
    if (text.empty()) {
        return;
    }
    if (spans.empty() || spans.back().script != script) {
        spans.push_back({"", script});
    }
    spans.back().text += text;
}

std::vector<std::string> eachInUtf8(std::u32string_view signs)
{
    std::vector<std::string> encoded;
    for (const char32_t sign : signs) {
        encoded.push_back(toUtf8({&sign, 1}));
    }
    return encoded;
}

std::string plainScript(const Span& span)
{
    const bool raised = span.script == Script::Raised;
    static const std::vector<std::string> raisedInUtf8 = eachInUtf8(raisedSigns);
    static const std::vector<std::string> loweredInUtf8 = eachInUtf8(loweredSigns);
    std::string shifted;
    for (const char c : span.text) {
        const std::size_t at = scriptableSigns.find(static_cast<char32_t>(c));
        if (at == std::u32string_view::npos) {
            const bool oneTerm = span.text.find_first_of(" +") == std::string::npos &&
                                 span.text.find("−") == std::string::npos;
            return (raised ? "^" : "_") + (oneTerm ? span.text : "(" + span.text + ")");
        }
        shifted += (raised ? raisedInUtf8 : loweredInUtf8)[at];
    }
    return shifted;
}

} // namespace

void Text::appendTo(std::vector<Span>& spans, Script outer, const Translator& translate) const
{
    if (kind_ == Kind::Verbatim) {
        append(spans, owned_, outer);
        return;
    }
    const bool isTranslated = kind_ == Kind::Phrase && translate;
    const std::string translation = isTranslated ? translate(this->pattern()) : std::string();
    const std::string_view pattern = isTranslated ? translation.c_str() : this->pattern();
    Script script = outer;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char c = pattern[at];
        const char next = at + 1 < pattern.size() ? pattern[at + 1] : '\0';
        if (c == '%' && next >= '1' && next - '1' < std::ssize(arguments_)) {
            arguments_[next - '1'].appendTo(spans, script, translate);
            ++at;
        } else if ((c == '^' || c == '_') && next == '{') {
            script = c == '^' ? Script::Raised : Script::Lowered;
            ++at;
        } else if (c == '}' && script != outer) {
            script = outer;
        } else {
            const std::size_t end = std::min(pattern.find_first_of("%^_}", at + 1), pattern.size());
            append(spans, pattern.substr(at, end - at), script);
            at = end - 1;
        }
    }
}

Text Text::ofSavedPattern(std::string pattern, std::vector<Text> arguments)
{
    Text text(Kind::Phrase, nullptr, std::move(arguments));
    text.owned_ = std::move(pattern);
    return text;
}

std::vector<Span> Text::spans(const Translator& translate) const
{
    std::vector<Span> spans;
    appendTo(spans, Script::Normal, translate);
    return spans;
}

std::string Text::plain(const Translator& translate) const
{
    if (kind_ == Kind::Verbatim) {
        return owned_;
    }
    std::string text;
    for (const Span& span : spans(translate)) {
        if (span.script == Script::Normal) {
            text += span.text;
        } else {
            text += plainScript(span);
        }
    }
    return text;
}

Text joined(const std::vector<Text>& parts, std::string_view separator)
{
    Text whole;
    for (const Text& part : parts) {
        if (!part.empty()) {
            whole = whole.empty() ? part : formula("%1%2%3", whole, separator, part);
        }
    }
    return whole;
}

Text inQuotes(std::string_view typed, std::size_t kept)
{
    std::u32string text = toUtf32(typed);
    if (text.size() > 2 * kept + 1) {
        text = text.substr(0, kept) + U'…' + text.substr(text.size() - kept);
    }
    std::ranges::replace_if(text, [](char32_t c) { return isControl(c) || isLineBreak(c); }, U' ');
    return phrase("“%1”", toUtf8(text));
}

} // namespace expound
