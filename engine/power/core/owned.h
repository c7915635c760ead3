#pragma once

#include <memory>

namespace expound {

/// Owns an object of a C library's.
template <auto release, class Object>
std::shared_ptr<Object> owned(Object* object)
{
    return {object, [](Object* held) { release(held); }};
}

} // namespace expound
