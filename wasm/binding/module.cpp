#include "core/progress.hpp"
#include "wasm/binding/operation.hpp"

namespace biaslab {
namespace {

std::map<int, std::any> store;

bool releaseObject(int id) { return store.erase(id) > 0; }

/// Returns `{result}` or `{error}`. No C++ exception crosses into JavaScript.
JsValue runOperation(const std::string& name, const JsValue& request) {
  Message message;
  try {
    ObjectReader reader({request, name.c_str()});
    const auto [invoke, specName] = Registry<Operation>::find("operation", name);
    return makeObject("result"_f = Converted{invoke(reader, specName)}).write();
  } catch (const Error& error) {
    message = error.getMessage();
  } catch (const std::bad_alloc&) {
    message = {"outOfMemory"};
  } catch (const std::exception& error) {
    message = {"badRequest", {error.what()}};
  }
  return makeObject("error"_f = message).write();
}

/// Throttled, since a call into JavaScript for every node of a tree would slow training.
void setProgressListener(JsValue listener) {
  static JsValue currentListener;
  currentListener = std::move(listener);
  progressListener = [](double fraction) {
    constexpr double kMinStep = 0.002;
    static double lastFraction = 0;
    if (std::abs(fraction - lastFraction) < kMinStep) return;
    lastFraction = fraction;
    currentListener(fraction);
  };
}

}  // namespace

std::any& getStoreEntry(int id) { return store[id]; }

EMSCRIPTEN_BINDINGS(module) {
  emscripten::function("runOperation", &runOperation);
  emscripten::function("setProgressListener", &setProgressListener);
  defineOperation<releaseObject, "id">("release");
}

}  // namespace biaslab
