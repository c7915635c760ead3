#include "engine/power/include/expound/integer.h"

#include "engine/power/core/number_parser.h"
#include "engine/power/library/boundary.h"

namespace expound {

Integer parseInteger(std::string_view typed)
{
    return throwingError([typed] { return parseNumber(typed); });
}

} // namespace expound
