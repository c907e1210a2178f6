#pragma once

#include <span>

#include "core/table/column.hpp"
#include "wasm/binding/writer.hpp"

// Reads JavaScript values strictly. Every error names the setting at fault.

namespace biaslab {

struct Input {
  JsValue value;
  const char* name;
};

template <typename T>
T readAs(const Input& input) {
  T value{};
  readValue(input, value);
  return value;
}

class ObjectReader {
 public:
  ObjectReader() = default;
  explicit ObjectReader(const Input& input);

  /// Empty if `key` is absent. Throws instead if it is required.
  std::optional<Input> find(const char* key, Presence presence = Presence::Optional);
  template <typename T>
  T get(const char* key) {
    T value{};
    readField(key, kIsInstance<T, std::optional> ? Presence::Optional : Presence::Required, value);
    return value;
  }
  void readField(const char* key, Presence presence, auto& value) {
    if (const auto input = find(key, presence)) readValue(*input, value);
  }
  template <DescribedStruct T>
  T readFields() {
    T value{};
    visitFields(value, [&](FieldInfo field, auto& member) { readField(field.key, field.presence, member); });
    return value;
  }

  /// Makes `key` unknown again, where only some of a struct's fields apply.
  void disallowKey(std::string_view key) { std::erase(knownKeys_, key); }
  /// Throws for a key that was never looked up: ignoring a misspelt one would give a wrong result.
  void rejectUnknownKeys() const;
  /// In ascending order.
  [[nodiscard]] std::vector<std::string> listKeys() const;

  JsValue object;

 private:
  std::vector<std::string_view> knownKeys_;
};

bool isObject(const JsValue& value);
/// Throws unless `input` is an array.
uint32_t getListLength(const Input& input);
uint8_t readEnumerator(const Input& input, std::span<const Enumerator> enumerators);

void readValue(const Input& input, bool& value);
void readValue(const Input& input, double& value);
void readValue(const Input& input, int& value);
void readValue(const Input& input, uint32_t& value);
void readValue(const Input& input, std::string& value);
/// Accepts a single number too.
void readValue(const Input& input, std::vector<double>& values);
/// Accepts a list too, and takes its first element.
void readValue(const Input& input, Category& value);
inline void readValue(const Input& input, Input& value) { value = input; }
inline void readValue(const Input& input, ObjectReader& value) { value = ObjectReader(input); }

template <typename Enum>
  requires std::is_enum_v<Enum>
void readValue(const Input& input, Enum& value) {
  value = static_cast<Enum>(readEnumerator(input, kEnumerators<Enum>));
}

template <typename T>
void readValue(const Input& input, std::optional<T>& value) {
  value = readAs<T>(input);
}

template <typename T>
void readValue(const Input& input, std::vector<T>& values) {
  values.resize(getListLength(input));
  for (uint32_t index = 0; index < values.size(); ++index)
    readValue(Input{input.value[index], input.name}, values[index]);
}

template <DescribedStruct T>
void readValue(const Input& input, T& value) {
  ObjectReader reader(input);
  value = reader.readFields<T>();
  reader.rejectUnknownKeys();
}

template <typename Number>
std::vector<Number> readTypedArray(const Input& input) {
  return emscripten::convertJSArrayToNumberVector<Number>(input.value);
}

}  // namespace biaslab
