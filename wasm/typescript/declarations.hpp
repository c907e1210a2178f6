#pragma once

#include "wasm/binding/reader.hpp"

// Derives TypeScript declarations from C++ types. Only the type generator instantiates these templates. Each
// `/*@scope key member default*/` marks where scripts/generate-types.ts inserts a doc comment.

namespace biaslab {

class Table;
struct SharedRate;

#ifdef BIASLAB_TYPE_GENERATOR
constexpr bool kIsTypeGenerator = true;
#else
constexpr bool kIsTypeGenerator = false;
#endif

/// Records a declaration and returns `name`, or returns `definition` if `name` is empty.
std::string declareType(const std::string& name, const std::string& definition,
                        const std::string& scope = "");
std::string formatEnum(const char* name, std::span<const Enumerator> enumerators);
std::string formatInputField(FieldInfo field, const std::string& type, const std::string& defaultText);
std::string formatDefault(double value);

template <typename T>
std::string formatScalar() {
  if constexpr (std::same_as<T, bool>)
    return "boolean";
  else if constexpr (std::is_arithmetic_v<T>)
    return "number";
  else if constexpr (std::is_enum_v<T>)
    return formatEnum(getTypeName(static_cast<T*>(nullptr)), kEnumerators<T>);
  else if constexpr (std::same_as<T, std::string> || std::same_as<T, Message>)
    return "string";
  else if constexpr (std::same_as<T, Detail>)
    return "string | number";
  else
    return "unknown";
}

template <typename T>
std::string formatInput() {
  if constexpr (std::same_as<T, const Table*>)
    return "Table";
  else if constexpr (std::same_as<T, SharedRate>)
    return "number | 'mostAccurate'";
  else if constexpr (std::same_as<T, Category>)
    return "Value";
  else if constexpr (std::same_as<T, std::vector<Category>>)
    return "Value | readonly Value[]";
  else if constexpr (kIsInstance<T, std::optional>)
    return formatInput<typename T::value_type>();
  else if constexpr (kIsInstance<T, std::vector>)
    return "readonly (" + formatInput<typename T::value_type>() + ")[]";
  else if constexpr (DescribedStruct<T>) {
    T defaults{};
    std::string fields;
    const char* scope = "";
    visitFields(defaults, [&]<typename Member>(FieldInfo field, const Member& member) {
      std::string defaultText;
      if constexpr (std::same_as<Member, bool>)
        defaultText = member ? "true" : "false";
      else if constexpr (std::is_arithmetic_v<Member>)
        defaultText = formatDefault(member);
      else if constexpr (std::is_enum_v<Member>)
        defaultText = "`" + std::string(getEnumName(member)) + "`";
      fields += formatInputField(field, formatInput<Member>(), defaultText);
      scope = field.structName;
    });
    return declareType(getTypeName(&defaults), "{" + fields + "}", scope);
  } else
    return formatScalar<T>();
}

/// Where an output type occurs: the name of the innermost object, if any, and whether it is readonly.
struct OutputScope {
  std::string name;
  bool isReadonly = false;
};

template <typename T>
std::string formatOutput(const OutputScope& scope) {
  constexpr T* kTag = nullptr;
  if constexpr (requires { formatWrapper(kTag, scope); })
    return formatWrapper(kTag, scope);
  else if constexpr (kIsInstance<T, std::optional>)
    return formatOutput<typename T::value_type>(scope) + " | null";
  else if constexpr (std::ranges::range<T> && !std::same_as<T, std::string>)
    return formatOutput<List<std::ranges::range_value_t<T>>>(scope);
  else if constexpr (requires { toObject(*kTag); })
    return formatOutput<decltype(toObject(*kTag))>(scope);
  else
    return formatScalar<T>();
}

template <typename T>
std::string formatWrapper(List<T>*, const OutputScope& scope) {
  return (scope.isReadonly ? "readonly (" : "(") + formatOutput<T>(scope) + ")[]";
}
template <typename T>
std::string formatWrapper(Omittable<T>*, const OutputScope& scope) {
  return formatOutput<T>(scope);
}
template <StringLiteral Type>
std::string formatWrapper(Cast<Type>*, const OutputScope&) {
  return Type.text;
}
template <StringLiteral Name>
std::string formatWrapper(External<Name>*, const OutputScope&) {
  return Name.text;
}
template <StringLiteral Text>
std::string formatWrapper(Literal<Text>*, const OutputScope&) {
  return "'" + std::string(Text.text) + "'";
}
template <typename Number>
std::string formatWrapper(TypedArray<Number>*, const OutputScope&) {
  return std::same_as<Number, double> ? "Float64Array"
                                      : "Uint" + std::to_string(8 * sizeof(Number)) + "Array";
}
template <typename Enum, typename T>
std::string formatWrapper(EnumRecord<Enum, T>*, const OutputScope& scope) {
  return "Record<" + formatScalar<Enum>() + ", " + formatOutput<T>(scope) + ">";
}
template <StringLiteral Key, typename T>
std::string formatWrapper(Field<Key, T>*, const OutputScope& scope) {
  return "/*@" + scope.name + " " + Key.text + "*/" + (scope.isReadonly ? "readonly " : "") + Key.text +
         (kIsInstance<T, Omittable> ? "?: " : ": ") + formatOutput<T>(scope) + ";";
}
template <StringLiteral Name, typename... Parts>
std::string formatWrapper(Object<Name, Parts...>*, const OutputScope&) {
  const std::string text = Name.text;
  const std::string name = text.substr(text.find(' ') + 1);
  const OutputScope scope{name, name != text};
  std::string bases;
  std::string fields;
  ((std::derived_from<Parts, Property> ? fields += formatOutput<Parts>(scope)
                                       : bases += formatOutput<Parts>(scope) + " & "),
   ...);
  return declareType(name, bases + "{" + fields + "}");
}

template <typename Result, typename... Parameters>
void declareSignature(Result (*)(Parameters...)) {
  formatOutput<Result>({});
  (formatInput<std::remove_cvref_t<Parameters>>(), ...);
}

/// Declares the named types within each of `Types`: an input struct, or a pointer to a function.
template <typename... Types>
void declareTypes() {
  if constexpr (kIsTypeGenerator) {
    (
        [] {
          if constexpr (std::is_pointer_v<Types>)
            declareSignature(Types{});
          else
            formatInput<Types>();
        }(),
        ...);
  }
}

}  // namespace biaslab
