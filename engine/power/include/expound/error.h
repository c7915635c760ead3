#pragma once

#include <stdexcept>

namespace expound {

/// Input that cannot be used. what() is one line of English, in UTF-8, that names the cause and the fix.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace expound
