#pragma once

#include <exception>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace biaslab {

/// A cell value, or any other argument of a message.
using Detail = std::variant<double, std::string>;

/// An error or a notice. The core has no display text: `code` names a message in the front end's catalogue.
struct Message {
  std::string code;
  std::vector<Detail> details;
};

class Error : public std::exception {
 public:
  explicit Error(std::string code, std::vector<Detail> details = {})
      : message_{std::move(code), std::move(details)} {}

  [[nodiscard]] const Message& getMessage() const { return message_; }
  [[nodiscard]] const char* what() const noexcept override { return message_.code.c_str(); }

 private:
  Message message_;
};

inline void requireBetween(const char* setting, double value, double low, double high) {
  const bool inRange = value >= low && value <= high;  // False for NaN too.
  if (!inRange) throw Error("outOfRange", {setting, value, low, high});
}

/// Adds a notice about `count` rows, unless there are none.
inline void addRowCountNotice(std::vector<Message>& notices, const char* code, double count,
                              const std::string& column) {
  if (count > 0) notices.push_back({code, {count, column}});
}

}  // namespace biaslab
