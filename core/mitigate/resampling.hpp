#pragma once

#include <array>
#include <vector>

#include "core/learn/training_set.hpp"
#include "core/mitigate/known_groups.hpp"

// Pre-processing remedies that resample, relabel or reweigh the training rows.

namespace biaslab {

/// Whether some group is smaller than the largest. Here and below, `weight` names a column of row weights,
/// and a group's size is its total weight.
bool hasSmallerGroup(const Table& table, const CategoryCodes& groups,
                     const std::optional<std::string>& weight);

/// Appends the rows of each smaller group again, evenly, until it is as large as the largest. With weights,
/// one copy of a row carries all of its added weight. `groups` is extended to match.
Table duplicateSmallerGroups(const Table& table, CategoryCodes& groups,
                             const std::optional<std::string>& weight, uint32_t seed);

/// Adds rows of the smaller groups from `extraRows`, until each is as large as the largest or `extraRows` is
/// exhausted. The last row of a group may get only part of its weight.
Table collectSmallerGroups(const Table& table, const KnownGroups& groups, const Table& extraRows,
                           const std::optional<std::string>& weight);

/// Corrects a seeded random `share` of the labels from `truth`, and returns the number of labels changed.
size_t correctLabels(TrainingSet& training, const Labels& truth, double share, uint32_t seed);

/// Each group's total weight of negative and of positive rows.
std::vector<std::array<double, 2>> sumOutcomeWeights(const TrainingSet& training,
                                                     const CategoryCodes& groups);

/// Multiplies each row's weight by P(group) P(outcome) / P(group, outcome), so that every group has the same
/// positive rate (Kamiran and Calders). Returns the factors by group and outcome. A factor is NaN where a
/// group has no row with that outcome, and its rate cannot be changed.
std::vector<std::array<double, 2>> reweighRows(TrainingSet& training, const CategoryCodes& groups);

}  // namespace biaslab
