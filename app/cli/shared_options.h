#pragma once

#include "app/cli/commands.h"
#include "engine/arithmetic/backend.h"
#include "engine/methods/catalogue.h"

namespace expound::cli {

inline const Option methodOption{"--method", "SPEC", "Such as m-ary:m=8; see the methods command"};
inline const Option backendOption{"--backend", "NAME", "division, barrett, montgomery or tuned"};

inline MethodSpec methodOf(const Arguments& arguments, const MethodSpec& otherwise = defaultMethod())
{
    const std::optional<std::string> typed = arguments.value(methodOption.name);
    return typed ? parseMethodSpec(*typed) : otherwise;
}

/// Null if none is named.
inline const Backend* backendOf(const Arguments& arguments)
{
    const std::optional<std::string> typed = arguments.value(backendOption.name);
    return typed ? &findBackend(*typed) : nullptr;
}

} // namespace expound::cli
