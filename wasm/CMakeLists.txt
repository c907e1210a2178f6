# Two modules share one JavaScript glue. The small one has only what the golf lab needs, to keep its embed light.
set(small_sources
  binding/module.cpp binding/reader.cpp binding/writer.cpp tables.cpp models.cpp tree_encoder.cpp audits.cpp)
file(GLOB other_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM other_sources ${small_sources})
link_libraries(core)
add_link_options(-lembind -sSTACK_SIZE=1MB)

# Prints the TypeScript declarations, for scripts/generate-types.ts. It runs once, so it is not optimized.
add_executable(type-generator typescript/generator.cpp ${small_sources} ${other_sources})
set_target_properties(type-generator PROPERTIES SUFFIX .cjs UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(type-generator PRIVATE BIASLAB_TYPE_GENERATOR)
target_compile_options(type-generator PRIVATE -O0 -fno-lto)
target_link_options(type-generator PRIVATE -O0 -Wl,--lto-O0 -sASSERTIONS=0 -sSINGLE_FILE)

# This layer is small beside the work that it starts, so it is built for size.
add_compile_options(-Oz)

# exports.js stops imports and exports from being renamed, which would be done differently in each module.
add_link_options(
  -lexports.js -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)

add_library(shared_bindings OBJECT ${small_sources})

# These parts of the core are compiled again for size, and take the place of the library's. The learner stays fast.
set(compact_core
  table/column table/labels table/table table/weights learn/normalized_weights learn/training_set learn/tree/tree
  learn/tree/counterfactual
  audit/answers audit/audit audit/comparison audit/confusion audit/estimate audit/groups audit/row_weights)
list(TRANSFORM compact_core REPLACE ".+" "../core/\\0.cpp")
add_executable(biaslab-small $<TARGET_OBJECTS:shared_bindings> ${compact_core})
target_link_options(biaslab-small PRIVATE -Oz -sBINARYEN_EXTRA_PASSES=--converge -sMALLOC=emmalloc)

add_executable(biaslab $<TARGET_OBJECTS:shared_bindings> ${other_sources})
target_link_options(biaslab PRIVATE --emit-tsd biaslab.d.ts)
