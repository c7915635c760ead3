#pragma once

#include <iosfwd>
#include <memory>
#include <string>

namespace expound {

class Text;

/// A name, a line of pseudocode or a sentence. It is typeset only if it is read, and owns all that it needs.
class Wording {
public:
    /// Empty.
    Wording() = default;

    /// English, in UTF-8, with raised digits where Unicode has them: "C ← C²". A long number loses its
    /// middle.
    std::string str() const;

    bool operator==(const Wording& other) const { return str() == other.str(); }

private:
    // For Expound's own programs, which translate it.
    friend Wording wordingOf(Text text);
    friend const Text& textIn(const Wording& wording);

    std::shared_ptr<const Text> text_;
};

std::ostream& operator<<(std::ostream& out, const Wording& wording);

} // namespace expound
