#pragma once

#include "engine/power/core/integer.h"

#include <cstdint>
#include <random>

namespace expound {

using Seed = std::uint64_t;

Seed freshSeed();

/// One that a person can note down.
inline Seed shortFreshSeed()
{
    return freshSeed() % 1'000'000;
}

/// Predictable numbers for examples, studies and tests: a seed gives the same ones on every machine.
class Random {
public:
    explicit Random(Seed seed) : generator_(seed) {}

    std::uint64_t word() { return generator_(); }

    /// Uniform in 0..2^bits-1.
    Integer upToBits(int bits);

    /// Uniform among the numbers whose top bit is bit `bits` - 1. Needs bits > 0.
    Integer exactBits(int bits);

    /// Uniform in 0..bound-1. Needs bound > 0.
    Integer below(const Integer& bound);

private:
    std::mt19937_64 generator_;
};

} // namespace expound
