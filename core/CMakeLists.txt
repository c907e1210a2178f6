file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(core STATIC ${sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})

# Code that does not run once per row is built for size.
if(EMSCRIPTEN)
  list(FILTER sources INCLUDE REGEX "/(worlds|prepare)/|/(significance|criteria|impact|group_comparison|threshold_map|corrections|known_groups|attacker|metric_comparison|coefficients|policing_experiment)\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Oz)
  # Eigen has no WebAssembly back end, but Emscripten turns its SSE into WebAssembly SIMD.
  set_source_files_properties(learn/logistic/fit.cpp learn/network/network.cpp PROPERTIES COMPILE_OPTIONS -msse4.1)
endif()
