#pragma once

#include <emscripten/bind.h>

#include <any>
#include <map>
#include <memory>

#include "core/learn/model.hpp"
#include "wasm/binding/reader.hpp"
#include "wasm/typescript/declarations.hpp"

namespace biaslab {

/// Values that JavaScript selects by name. Each file registers its own, so a module that links fewer files
/// has fewer entries.
template <typename Value>
struct Registry {
  static std::map<std::string, Value>& getEntries() {
    // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): initialized on first use, on the only thread.
    static std::map<std::string, Value> entries;
    return entries;
  }

  /// The error for an unregistered `name` refers to `setting`.
  static Value find(const char* setting, const std::string& name) {
    if (const auto found = getEntries().find(name); found != getEntries().end()) return found->second;
    std::vector<Detail> details{setting, name};
    for (const auto& entry : getEntries()) details.emplace_back(entry.first);
    throw Error("notOffered", details);
  }
};

template <typename Value>
void registerEntry(const char* name, Value value) {
  if constexpr (!kIsTypeGenerator) Registry<Value>::getEntries()[name] = value;
}

/// The shared pointer that is stored under an id that JavaScript chose. Every model is a `ModelPointer`.
std::any& getStoreEntry(int id);
using ModelPointer = std::shared_ptr<const Model>;

template <typename T>
const T& storeModel(int id, const std::shared_ptr<T>& model) {
  getStoreEntry(id) = ModelPointer(model);
  return *model;
}

/// Resolves an id to the stored object.
template <typename T>
void readValue(const Input& input, T*& object) {
  using Stored = std::conditional_t<std::derived_from<T, Model>, const Model, std::remove_const_t<T>>;
  const auto* stored = std::any_cast<std::shared_ptr<Stored>>(&getStoreEntry(readAs<int>(input)));
  object = stored == nullptr ? nullptr : dynamic_cast<T*>(stored->get());
  if (object == nullptr) throw Error("wrongHandle", {input.name});
}

/// Stores `table` and returns its summary.
JsValue storeTable(int id, Table table);

/// A parameter that is a table, a model or a mutable reference is passed as the id of a stored object.
template <typename Parameter, StringLiteral Key, typename T = std::remove_cvref_t<Parameter>>
decltype(auto) readArgument(ObjectReader& request, const char* specName) {
  constexpr const char* kKey = Key.text;
  if constexpr (std::same_as<T, Table> || std::derived_from<T, Model> || std::same_as<Parameter, T&>)
    return *request.get<std::remove_reference_t<Parameter>*>(kKey);
  else if constexpr (std::same_as<T, bool>)
    return bool{request.get<std::optional<bool>>(kKey).value_or(false)};
  else if constexpr (kKey == std::string_view("..."))
    return request.readFields<T>();
  else if constexpr (kKey == std::string_view("spec"))
    return readAs<T>({request.get<Input>(kKey).value, specName});
  else
    return request.get<T>(kKey);
}

struct Operation {
  JsValue (*invoke)(ObjectReader& request, const char* specName);
  const char* specName;
};

template <auto Function, StringLiteral... Keys, typename Result, typename... Parameters>
JsValue invokeOperation(Result (* /*signature*/)(Parameters...), ObjectReader& request,
                        const char* specName) {
  // Clang evaluates arguments from left to right, so errors come in the order of `Keys`.
  const auto invoke = [&] { return Function(readArgument<Parameters, Keys>(request, specName)...); };
  if constexpr (std::same_as<Result, Table>)
    return storeTable(request.get<int>("id"), invoke());
  else
    return writeValue(invoke());
}

/// Exposes `Function` as the operation `name`, with one request key for each parameter, or "..." for a struct
/// whose fields are request keys. A returned table is stored under the request's `id`. Errors about the key
/// `spec` refer to `specName`, by default `name`.
template <auto Function, StringLiteral... Keys>
void defineOperation(const char* name, const char* specName = nullptr) {
  if constexpr (kIsTypeGenerator) {
    declareTypes<decltype(Function)>();
  } else {
    const auto invoke = [](ObjectReader& request, const char* label) {
      return invokeOperation<Function, Keys...>(Function, request, label);
    };
    registerEntry(name, Operation{invoke, specName == nullptr ? name : specName});
  }
}

}  // namespace biaslab
