#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace biaslab {

/// The lower-case words of a column's name, which may be joined by punctuation or by camel case.
std::vector<std::string> splitName(std::string_view name);

/// `list` is a string of words with a space before and after each.
inline bool isListedWord(std::string_view list, const std::string& word) {
  return list.contains(' ' + word + ' ');
}

}  // namespace biaslab
