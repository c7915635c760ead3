#include "engine/labs/study/square_cost.h"

#include "engine/labs/study/peers.h"
#include "engine/labs/study/race.h"

namespace expound {

double measureSquareCost(int bits, const Backend& backend, const Progress& progress)
{
    constexpr int repetitions = 500;
    Random random(1);
    const Integer n = random.exactBits(bits) | 1;
    const Integer g = random.below(n);
    const std::unique_ptr<Arithmetic> arithmetic = arithmeticModulo(n, &backend);
    const auto repeating = [&](bool squares) {
        return [&, squares](const Clock&, const Progress&) {
            Limbs x(arithmetic->size());
            arithmetic->enter(x.data(), g);
            const Limbs factor = x;
            for (int i = 0; i < repetitions; ++i) {
                squares ? arithmetic->square(x.data(), x.data())
                        : arithmetic->multiply(x.data(), x.data(), factor.data());
            }
            return Lap{arithmetic->leave(x.data())};
        };
    };
    const std::vector<Runner> runners{{repeating(false), gmpPower(g, repetitions + 1, n)},
                                      {repeating(true), gmpPower(g, powerOfTwo(repetitions), n)}};
    return race(runners, 0.5, steadySeconds, progress).timings[1].ratio.median;
}

} // namespace expound
