#pragma once

#include "core/table/column.hpp"

namespace biaslab {

/// One column's rows and then another's, under the first's name. Categories are matched by key.
Column concatenateColumns(const Column& first, const Column& second);

}  // namespace biaslab
