#include <cstdio>
#include <limits>
#include <map>

#include "wasm/typescript/declarations.hpp"

// Prints the declarations that the static initializers of the other files recorded.

namespace biaslab {
namespace {

std::map<std::string, std::string>& getDeclarations() {
  static std::map<std::string, std::string> declarations;
  return declarations;
}

}  // namespace

std::string declareType(const std::string& name, const std::string& definition, const std::string& scope) {
  if (name.empty()) return definition;
  const bool isInterface = definition.starts_with('{') && !definition.contains("} & ");
  getDeclarations()[name] =
      "/*@" + (scope.empty() ? name : scope) + "*/export " +
      (isInterface ? "interface " + name + definition : "type " + name + " = " + definition + ";");
  return name;
}

std::string formatEnum(const char* name, std::span<const Enumerator> enumerators) {
  std::string members;
  for (const Enumerator& enumerator : enumerators) {
    // Only published comparisons have this value, and their fields add it with `castTo`.
    if (enumerator.name != std::string_view("withheld"))
      members += " | '" + std::string(enumerator.name) + "'";
  }
  return declareType(name, members);
}

std::string formatDefault(double value) {
  if (value == std::numeric_limits<uint32_t>::max()) return "unlimited";
  std::array<char, 32> buffer{};
  return {buffer.data(), static_cast<size_t>(std::snprintf(buffer.data(), buffer.size(), "%.10g", value))};
}

std::string formatInputField(FieldInfo field, const std::string& type, const std::string& defaultText) {
  const bool isRequired = field.presence == Presence::Required;
  const char* alternative = field.presence == Presence::Switch   ? " | false"
                            : field.presence == Presence::Toggle ? " | boolean"
                                                                 : "";
  return "/*@" + std::string(field.structName) + " " + field.key + " " + field.member + " " +
         (isRequired ? "" : defaultText) + "*/" + field.key + (isRequired ? ": " : "?: ") + type +
         alternative + ";";
}

}  // namespace biaslab

int main() {
  for (const auto& [name, declaration] : biaslab::getDeclarations()) std::puts(declaration.c_str());
}
