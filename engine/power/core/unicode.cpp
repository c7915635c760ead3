#include "engine/power/core/unicode.h"

#include <boost/locale/encoding_utf.hpp>

namespace expound {

std::u32string toUtf32(std::string_view utf8)
{
    namespace utf = boost::locale::utf;
    std::u32string text;
    text.reserve(utf8.size());
    for (auto at = utf8.begin(); at != utf8.end();) {
        const utf::code_point c = utf::utf_traits<char>::decode(at, utf8.end());
        text += c == utf::illegal || c == utf::incomplete ? U'\uFFFD' : c;
    }
    return text;
}

std::string toUtf8(std::u32string_view text)
{
    return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

} // namespace expound
