#pragma once

#include <span>

#include "core/table/column.hpp"

namespace biaslab {

/// Whether `category` may be a spelling variant of one of `positive`: an abbreviation ("A" for "Approved"),
/// another form ("Approve"), the same with a comment ("Yes (late)"), or a rare typing error ("Aproved").
bool isSpellingVariant(const Column& column, const Category& category, std::span<const Category> positive);

/// Whether `category` denotes a missing answer ("Unknown", "-"), in a column that has another negative value.
bool isMissingWord(const Column& column, const Category& category);

}  // namespace biaslab
