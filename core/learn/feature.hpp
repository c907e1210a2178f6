#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace biaslab {

/// The schema of a training column, as stored in a model.
struct Feature {
  static Feature fromColumn(const Column& column) {
    return {column.getName(), column.getKind(), column.getCategories(), column.getMetadata().format};
  }

  std::string name;
  ColumnKind kind;
  std::vector<Category> categories;
  NumberFormat format = NumberFormat::Plain;
};

/// Reads one model feature from a table that it may not have been trained on.
class FeatureReader {
 public:
  FeatureReader(const Feature& feature, const Table& table)
      : column_(&table.getColumn(feature.name)),
        levelOfCode_(matchCategories(column_->getCategories(), feature.categories)) {
    column_->requireType(feature.kind, feature.format);
  }

  [[nodiscard]] const Column& getColumn() const { return *column_; }
  [[nodiscard]] double getNumber(size_t row) const {
    return column_->isNumber() ? column_->getNumbers()[row] : NAN;
  }
  /// For a row that has a category: its index in the feature's categories, or the category count if it is
  /// unseen in training.
  [[nodiscard]] uint32_t getLevel(size_t row) const { return levelOfCode_[column_->getCodes()[row]]; }

 private:
  const Column* column_;
  std::vector<uint32_t> levelOfCode_;
};

}  // namespace biaslab
