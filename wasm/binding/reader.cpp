#include "wasm/binding/reader.hpp"

#include <limits>

namespace biaslab {
namespace {

bool isArray(const JsValue& value) {
  static const JsValue kConstructor = JsValue::global("Array");
  return value.instanceof(kConstructor);
}

JsValue getSortedKeys(const JsValue& object) {
  static const JsValue kConstructor = JsValue::global("Object");
  return kConstructor.call<JsValue>("keys", object).call<JsValue>("sort");
}

void requireType(bool isValid, const char* errorCode, const Input& input) {
  if (!isValid)
    throw Error(errorCode,
                {input.name, JsValue::module_property("formatJson")(input.value).as<std::string>()});
}

template <typename Integer>
Integer readInteger(const Input& input) {
  const auto value = readAs<double>(input);
  if (value != std::floor(value)) throw Error("expectedWhole", {input.name, value});
  requireBetween(input.name, value, std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max());
  return static_cast<Integer>(value);
}

}  // namespace

ObjectReader::ObjectReader(const Input& input) : object(input.value) {
  requireType(isObject(object), "expectedObject", input);
}

std::optional<Input> ObjectReader::find(const char* key, Presence presence) {
  knownKeys_.emplace_back(key);
  JsValue value = object[internString(key)];
  const bool isOff = presence >= Presence::Switch && value.isFalse();
  if (!value.isUndefined() && !value.isNull() && !isOff) return Input{std::move(value), key};
  if (presence == Presence::Required) throw Error("missingSetting", {key});
  return std::nullopt;
}

std::vector<std::string> ObjectReader::listKeys() const {
  return readAs<std::vector<std::string>>({getSortedKeys(object), "keys"});
}

void ObjectReader::rejectUnknownKeys() const {
  for (const std::string& key : listKeys()) {
    if (!std::ranges::contains(knownKeys_, key)) throw Error("unknownSetting", {key});
  }
}

bool isObject(const JsValue& value) {
  return !value.isNull() && value.typeOf().strictlyEquals(internString("object")) && !isArray(value);
}

uint32_t getListLength(const Input& input) {
  requireType(isArray(input.value), "expectedList", input);
  return input.value[internString("length")].as<uint32_t>();
}

uint8_t readEnumerator(const Input& input, std::span<const Enumerator> enumerators) {
  const auto name = readAs<std::string>(input);
  std::vector<Detail> details{input.name, name};
  for (const Enumerator& enumerator : enumerators) {
    if (name == enumerator.name) return enumerator.value;
    details.emplace_back(enumerator.name);
  }
  throw Error("unknownOption", details);
}

void readValue(const Input& input, bool& value) {
  value = input.value.isTrue();
  requireType(value || input.value.isFalse(), "expectedBoolean", input);
}

void readValue(const Input& input, double& value) {
  requireType(input.value.isNumber(), "expectedNumber", input);
  value = input.value.as<double>();
}

void readValue(const Input& input, int& value) { value = readInteger<int>(input); }

void readValue(const Input& input, uint32_t& value) { value = readInteger<uint32_t>(input); }

void readValue(const Input& input, std::string& value) {
  requireType(input.value.isString(), "expectedText", input);
  value = input.value.as<std::string>();
}

void readValue(const Input& input, std::vector<double>& values) {
  if (isArray(input.value))
    readValue<double>(input, values);
  else
    values = {readAs<double>(input)};
}

void readValue(const Input& input, Category& value) {
  if (isArray(input.value)) {
    value = readAs<std::vector<Category>>(input).at(0);
    return;
  }
  readValue({input.value[internString("key")], input.name}, value.key);
  readValue({input.value[internString("label")], input.name}, value.label);
}

}  // namespace biaslab
