#include "engine/power/include/expound/methods.h"

#include "engine/power/methods/catalogue.h"

namespace expound {
namespace {

MethodInfo::Parameter infoOn(const Parameter& parameter)
{
    MethodInfo::Parameter info{std::string(parameter.key), parameter.help.plain(), parameter.range()};
    if (parameter.kind != Parameter::Kind::Chain) {
        for (const int value : parameter.usualValues()) {
            info.values.push_back(parameter.write(value));
        }
    }
    if (parameter.fallback) {
        info.fallback = parameter.write(*parameter.fallback);
    }
    return info;
}

MethodInfo infoOn(const Method& method)
{
    MethodInfo info{.id = std::string(method.id),
                    .name = method.name.plain(),
                    .idea = method.idea.plain(),
                    .cost = method.cost.plain(),
                    .mostBases = method.mostBases};
    for (const Parameter* parameter : method.parameters) {
        info.parameters.push_back(infoOn(*parameter));
    }
    return info;
}

} // namespace

std::vector<MethodInfo> methods()
{
    std::vector<MethodInfo> all;
    for (const Method* method : catalogue()) {
        all.push_back(infoOn(*method));
    }
    return all;
}

} // namespace expound
