#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "core/table/column.hpp"

namespace biaslab {

/// 1 if `key` is a common spelling of yes, -1 if it is one of no, and 0 otherwise.
inline int getYesNoSign(const std::string& key) {
  constexpr std::string_view kYesWords =
      "\nyes\ny\ntrue\n1\nja\nj\noui\nsi\nsí\nsì\nsim\n✓\n✔\nwahr\nvrai\nverdadero\nvero\ntak\nда\n是\nはい"
      "\n";
  constexpr std::string_view kNoWords =
      "\nno\nn\nfalse\n0\nnein\nnee\nnon\nnão\nnao\n✗\n✘\nfalsch\nfaux\nfalso\nnie\nнет\n否\nいいえ\n";
  const std::string line = '\n' + key + '\n';
  if (kYesWords.contains(line)) return 1;
  return kNoWords.contains(line) ? -1 : 0;
}

/// Whether "Y" and "1" in this column mean yes. They do not among other one-character codes, such as "X" or
/// "2".
inline bool hasYesNoWords(std::span<const Category> categories) {
  size_t wordCount = 0;
  size_t codeCount = 0;
  for (const Category& category : categories) {
    const bool isYesOrNo = getYesNoSign(category.key) != 0;
    wordCount += isYesOrNo && category.key.size() > 1 ? 1 : 0;
    codeCount += !isYesOrNo && category.key.size() == 1 ? 1 : 0;
  }
  return wordCount > 0 || codeCount == 0;
}

/// Whether two keys are spellings of yes, or both of no.
inline bool areSynonyms(const std::string& first, const std::string& second) {
  return getYesNoSign(first) * getYesNoSign(second) > 0;
}

}  // namespace biaslab
