#pragma once

#include <emscripten/val.h>

#include <functional>
#include <optional>
#include <ranges>

#include "core/message.hpp"
#include "wasm/binding/description.hpp"

// Converts results to JavaScript values. The template arguments of these types exist only to carry the shape
// of a result, from which its TypeScript type is generated.

namespace biaslab {

using JsValue = emscripten::val;

template <size_t Size>
struct StringLiteral {
  constexpr StringLiteral(const char (&literal)[Size]) { std::ranges::copy(literal, text); }
  char text[Size]{};
};

/// The cached JavaScript string for `text`, which has static storage duration.
const JsValue& internString(const char* text);
/// Null unless `value` is finite.
JsValue writeNumber(double value);
JsValue writeMessage(const Message& message);

struct Converted {
  JsValue value;
};
template <typename T>
struct List : Converted {};
template <typename T>
struct Omittable : Converted {};
template <StringLiteral TypeScriptType>
struct Cast : Converted {};

struct Property {
  const char* key;
  JsValue value;
};
template <StringLiteral Key, typename T>
struct Field : Property {};

struct Properties {
  void add(Property property);
  void add(Properties other);
  /// With sorted keys. An undefined value is omitted, and the last value of a key wins.
  [[nodiscard]] JsValue write() const;

  std::vector<Property> properties;
};
template <StringLiteral TypeName, typename... Parts>
struct Object : Properties {};
template <typename Enum, typename T>
struct EnumRecord : Properties {};
/// An object whose type is declared by hand in web/engine/types.
template <StringLiteral TypeName>
struct External : Properties {};

template <typename T>
JsValue writeValue(const T& value);

template <typename Items, typename Convert = std::identity>
auto mapItems(const Items& items, Convert convert = {}) {
  List<std::decay_t<std::invoke_result_t<Convert, std::ranges::range_reference_t<const Items>>>> list{
      JsValue::array()};
  uint32_t index = 0;
  for (const auto& item : items) list.value.set(index++, writeValue(std::invoke(convert, item)));
  return list;
}

auto mapIndices(size_t count, auto convert) { return mapItems(std::views::iota(size_t{0}, count), convert); }

/// Any other type needs an overload of `toObject`.
template <typename T>
JsValue writeValue(const T& value) {
  if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>)
    return JsValue(value);
  else if constexpr (std::is_arithmetic_v<T>)
    return writeNumber(static_cast<double>(value));
  else if constexpr (std::is_enum_v<T>)
    return internString(getEnumName(value));
  else if constexpr (std::same_as<T, Message>)
    return writeMessage(value);
  else if constexpr (std::derived_from<T, Converted>)
    return value.value;
  else if constexpr (std::derived_from<T, Properties>)
    return value.write();
  else if constexpr (kIsInstance<T, std::optional>)
    return value ? writeValue(*value) : JsValue::null();
  else if constexpr (std::same_as<T, Detail>)
    return value.index() == 0 ? writeValue(std::get<0>(value)) : writeValue(std::get<1>(value));
  else if constexpr (std::ranges::range<T>)
    return mapItems(value).value;
  else
    return writeValue(toObject(value));
}

template <StringLiteral Key>
struct FieldKey {
  template <typename T>
  Field<Key, T> operator=(const T& value) const {
    return {{Key.text, writeValue(value)}};
  }
};

/// `"key"_f = value` is a field.
template <StringLiteral Key>
constexpr FieldKey<Key> operator""_f() {
  return {};
}

/// Each part is a field, or an object to spread. A `TypeName` may start with "readonly ".
template <StringLiteral TypeName = "", typename... Parts>
Object<TypeName, Parts...> makeObject(Parts... parts) {
  Object<TypeName, Parts...> object;
  (object.add(std::move(parts)), ...);
  return object;
}

/// An object with a key for each enumerator.
template <typename Enum>
auto mapEnum(auto convert) {
  EnumRecord<Enum, decltype(convert(Enum{}))> record;
  for (const auto [name, value] : kEnumerators<Enum>)
    record.add(Property{name, writeValue(convert(static_cast<Enum>(value)))});
  return record;
}

/// `compute()` if `condition` holds, and otherwise null.
auto computeIf(bool condition, auto compute) { return condition ? std::optional(compute()) : std::nullopt; }

template <typename T>
std::optional<T> keepIf(bool condition, T value) {
  return condition ? std::optional(std::move(value)) : std::nullopt;
}

/// Omits the field instead of writing null.
template <typename T>
Omittable<T> omitIfEmpty(const std::optional<T>& value) {
  return {value ? writeValue(*value) : JsValue()};
}

template <typename T>
Omittable<T> includeIf(bool condition, const T& value) {
  return {condition ? writeValue(value) : JsValue()};
}

/// For a value that web/engine converts further, or whose C++ type is wider than its TypeScript type.
template <StringLiteral TypeScriptType>
Cast<TypeScriptType> castTo(const auto& value) {
  return {writeValue(value)};
}

template <StringLiteral Text>
struct Literal : Converted {
  Literal() : Converted{internString(Text.text)} {}
};

template <typename Number>
struct TypedArray : Converted {
  explicit TypedArray(std::span<const Number> numbers)
      : Converted{
            JsValue(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<JsValue>("slice")} {}
  TypedArray(const auto& items, auto project)
      : TypedArray(items | std::views::transform(project) | std::ranges::to<std::vector<Number>>()) {}
};
using Float64Array = TypedArray<double>;
using Uint32Array = TypedArray<uint32_t>;
using Uint8Array = TypedArray<uint8_t>;

}  // namespace biaslab
