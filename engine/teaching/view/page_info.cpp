#include "engine/teaching/view/page_info.h"

#include <algorithm>
#include <cctype>

namespace expound {

const FocusInfo& PageInfo::infoOn(Focus focus) const
{
    return *std::ranges::find(focuses, focus, &FocusInfo::focus);
}

Text summaryOf(const View& view)
{
    return view.page().summary ? view.page().summary(view) : Text();
}

bool mayHoldPrivateKey(const View& view)
{
    return view.page().mayHoldPrivateKey && view.page().mayHoldPrivateKey(view);
}

bool isLongEnoughForAKey(const std::string& typed)
{
    constexpr std::ptrdiff_t mostHarmlessDigits = 16;
    return std::ranges::count_if(typed, [](unsigned char c) { return std::isxdigit(c) != 0; }) >
           mostHarmlessDigits;
}

std::optional<View> withPublicKeyOnly(const View& view)
{
    if (!view.page().dropPrivateKey) {
        return {};
    }
    View open = view;
    view.page().dropPrivateKey(open);
    return open;
}

Text typedExponent(const std::string& typed)
{
    return formula("e = %1", inQuotes(typed));
}

} // namespace expound
