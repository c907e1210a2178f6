#include "core/prepare/column_names.hpp"

#include <cctype>

namespace biaslab {

std::vector<std::string> splitName(std::string_view name) {
  std::vector<std::string> words;
  unsigned char previous = ' ';
  // Non-ASCII bytes are treated as letters.
  const auto isWordByte = [](unsigned char byte) {
    return byte >= 0x80 || byte == '#' || std::isalnum(byte) != 0;
  };
  for (const unsigned char byte : name) {
    if (isWordByte(byte)) {
      if (!isWordByte(previous) || (std::islower(previous) != 0 && std::isupper(byte) != 0))
        words.emplace_back();
      words.back().push_back(static_cast<char>(std::tolower(byte)));
    }
    previous = byte;
  }
  return words;
}

}  // namespace biaslab
