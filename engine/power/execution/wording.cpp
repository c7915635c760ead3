#include "engine/power/execution/wording.h"

#include <memory>
#include <ostream>

namespace expound {

Wording wordingOf(Text text)
{
    Wording wording;
    wording.text_ = std::make_shared<const Text>(std::move(text));
    return wording;
}

const Text& textIn(const Wording& wording)
{
    static const Text empty;
    return wording.text_ ? *wording.text_ : empty;
}

std::string Wording::str() const
{
    return textIn(*this).plain();
}

std::ostream& operator<<(std::ostream& out, const Wording& wording)
{
    return out << wording.str();
}

} // namespace expound
