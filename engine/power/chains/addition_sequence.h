#pragma once

#include <set>

namespace expound {

/// The numbers of an addition chain, which may reach several targets.
using AdditionSequence = std::set<int>;

/// A short chain from 1 that holds every target.
///
/// If the targets are below 32 it is a shortest one: of those, one with the most doublings, and of those
/// the lexicographically smallest. Otherwise it is never longer than counting up by ones or, for odd
/// targets, by twos.
AdditionSequence additionSequence(const std::set<int>& targets);

/// The larger summand of an element above 1: half of it, if the sequence has that.
int largerSummand(const AdditionSequence& sequence, int element);

} // namespace expound
