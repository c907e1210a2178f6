#pragma once

#include <algorithm>
#include <array>
#include <boost/describe.hpp>
#include <boost/preprocessor.hpp>
#include <cstdint>
#include <string_view>

// The one description of each enum and input struct. The reader, the writer and the TypeScript types derive
// from it. An empty `typeName` inlines the TypeScript type.

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and member names.
/// JavaScript sees each enumerator's name in lower camel case.
#define DESCRIBE_ENUM(Type, typeName, ...) \
  BOOST_DESCRIBE_ENUM(Type, __VA_ARGS__)   \
  [[maybe_unused]] constexpr const char* getTypeName(const Type*) { return typeName; }

/// Takes any number of FIELDS and EMBED.
#define DESCRIBE_STRUCT(Type, typeName, ...)                                           \
  [[maybe_unused]] constexpr const char* getTypeName(const Type*) { return typeName; } \
  void visitFields(Type& self, auto visit) {                                           \
    [[maybe_unused]] constexpr const char* kStructName = #Type;                        \
    (__VA_ARGS__);                                                                     \
  }

/// Each field is `member`, or `(key, member)` if its key in JavaScript differs.
#define FIELDS(presence, ...) \
  BOOST_PP_SEQ_ENUM(BOOST_PP_SEQ_TRANSFORM(VISIT_FIELD, presence, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__)))
/// The fields of `object`, a member or a base of `self`, at the same level as the others.
#define EMBED(Type, object) visitFields(static_cast<Type&>(object), visit)

#define VISIT_FIELD(step, presence, field) \
  VISIT_PAIR(presence, BOOST_PP_IIF(BOOST_PP_IS_BEGIN_PARENS(field), field, (field, field)))
#define VISIT_PAIR(presence, pair)                                                                  \
  visit(FieldInfo{BOOST_PP_STRINGIZE(BOOST_PP_TUPLE_ELEM(0, pair)), Presence::presence, kStructName, \
                                     BOOST_PP_STRINGIZE(BOOST_PP_TUPLE_ELEM(1, pair))},              \
                                     self.BOOST_PP_TUPLE_ELEM(1, pair))
// NOLINTEND(bugprone-macro-parentheses)

namespace biaslab {

/// Null counts as absent. So does false for a `Switch` or a `Toggle`, and true selects a `Toggle`'s default.
enum class Presence : uint8_t { Required, Optional, Switch, Toggle };

struct FieldInfo {
  const char* key;
  Presence presence;
  /// These two locate the member's doc comment.
  const char* structName;
  const char* member;
};

template <typename T>
concept DescribedStruct = requires(T& value) { visitFields(value, nullptr); };

template <typename T, template <typename...> typename Template>
constexpr bool kIsInstance = false;
template <template <typename...> typename Template, typename... Arguments>
constexpr bool kIsInstance<Template<Arguments...>, Template> = true;

struct Enumerator {
  const char* name;
  uint8_t value;
};

// NOLINTBEGIN(bugprone-dynamic-static-initializers): both are constant expressions.
template <typename Descriptor>
constexpr auto kEnumeratorName = [] {
  std::array<char, std::string_view(Descriptor::name).size() + 1> name{};
  std::ranges::copy(std::string_view(Descriptor::name), name.begin());
  name[0] += 'a' - 'A';
  return name;
}();

template <typename Enum>
constexpr auto kEnumerators = []<template <typename...> typename List, typename... Each>(List<Each...>) {
  return std::array{Enumerator{kEnumeratorName<Each>.data(), static_cast<uint8_t>(Each::value)}...};
}(boost::describe::describe_enumerators<Enum>());
// NOLINTEND(bugprone-dynamic-static-initializers)

template <typename Enum>
const char* getEnumName(Enum value) {
  const auto found = std::ranges::find(kEnumerators<Enum>, static_cast<uint8_t>(value), &Enumerator::value);
  return kEnumerators<Enum>.at(found - kEnumerators<Enum>.begin()).name;
}

}  // namespace biaslab
