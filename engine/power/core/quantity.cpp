#include "engine/power/core/quantity.h"

#include <cmath>
#include <iomanip>
#include <locale>
#include <sstream>

namespace expound {
namespace {

constexpr double hour = 3600;
constexpr double day = 24 * hour;
constexpr double year = 365.25 * day;

double decimalLogarithm(const Integer& x)
{
    return binaryLogarithm(x) * std::log10(2.0);
}

Text scientific(double logarithm)
{
    // From 9.95 on, the mantissa would round to 10.0.
    const int exponent = static_cast<int>(std::floor(logarithm - std::log10(0.995)));
    return formula("%1·10^{%2}", fixed(std::pow(10, logarithm - exponent), 1), exponent);
}

Text threeFigures(double value)
{
    return value >= 1e6 ? scientific(std::log10(value))
                        : fixed(value, value >= 99.95   ? 0
                                       : value >= 9.995 ? 1
                                                        : 2);
}

} // namespace

Text fixed(double value, int decimals)
{
    std::ostringstream out;
    out.imbue(std::locale::classic());
    out << std::fixed << std::setprecision(decimals) << value;
    return out.str();
}

Text percent(double share, int decimals)
{
    return phrase("%1%", fixed(100 * share, decimals));
}

Text roughCount(const Integer& count)
{
    return count < 1'000'000'000'000'000LL ? Text(count) : scientific(decimalLogarithm(count));
}

Text duration(double seconds)
{
    if (seconds < 1e-6) {
        return phrase("%1 ns", threeFigures(seconds * 1e9));
    }
    if (seconds < 1e-3) {
        return phrase("%1 µs", threeFigures(seconds * 1e6));
    }
    if (seconds < 1) {
        return phrase("%1 ms", threeFigures(seconds * 1e3));
    }
    if (seconds < hour) {
        return phrase("%1 s", threeFigures(seconds));
    }
    if (seconds < 2 * day) {
        return phrase("%1 hours", threeFigures(seconds / hour));
    }
    return seconds < year ? phrase("%1 days", threeFigures(seconds / day))
                          : phrase("%1 years", threeFigures(seconds / year));
}

Text duration(const Integer& repetitions, double secondsEach)
{
    if (bitLength(repetitions) < 900) {
        return duration(repetitions.convert_to<double>() * secondsEach);
    }
    return phrase("%1 years", scientific(decimalLogarithm(repetitions) + std::log10(secondsEach / year)));
}

Text memorySize(long long bits)
{
    const double kibibytes = static_cast<double>(bits) / 8192;
    if (kibibytes < 0.25) {
        return plural(bits, "%1 bit", "%1 bits");
    }
    return kibibytes < 1024 ? phrase("%1 KiB", threeFigures(kibibytes))
                            : phrase("%1 MiB", threeFigures(kibibytes / 1024));
}

} // namespace expound
