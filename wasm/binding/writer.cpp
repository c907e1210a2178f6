#include "wasm/binding/writer.hpp"

#include <cmath>
#include <cstring>
#include <map>

namespace biaslab {

const JsValue& internString(const char* text) {
  static std::map<const char*, JsValue> strings;
  return strings.try_emplace(text, text).first->second;
}

JsValue writeNumber(double value) { return std::isfinite(value) ? JsValue(value) : JsValue::null(); }

JsValue writeMessage(const Message& message) {
  return makeObject("$message"_f = message.code, "details"_f = message.details).write();
}

void Properties::add(Property property) {
  const auto isBefore = [](const char* first, const char* second) { return std::strcmp(first, second) < 0; };
  const auto position = std::ranges::upper_bound(properties, property.key, isBefore, &Property::key);
  if (!property.value.isUndefined()) properties.insert(position, std::move(property));
}

void Properties::add(Properties other) {
  for (Property& property : other.properties) add(std::move(property));
}

JsValue Properties::write() const {
  JsValue object = JsValue::object();
  for (const auto& [key, value] : properties) object.set(internString(key), value);
  return object;
}

}  // namespace biaslab
