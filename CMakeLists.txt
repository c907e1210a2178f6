cmake_minimum_required(VERSION 4.4)
project(biaslab LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Every library is header-only, so native and WebAssembly builds share the toolchain's copies.
include_directories(SYSTEM $ENV{BIASLAB_TOOLCHAIN}/include $ENV{BIASLAB_TOOLCHAIN}/include/eigen3)

# Boost.Math's error messages and long doubles would treble its size. A bad argument now gives NaN, so callers check.
foreach(error DOMAIN POLE OVERFLOW EVALUATION ROUNDING)
  add_compile_definitions(BOOST_MATH_${error}_ERROR_POLICY=ignore_error)
endforeach()
add_compile_definitions(BOOST_MATH_PROMOTE_DOUBLE_POLICY=false EIGEN_NO_IO)

# Fused multiply-add would make native results differ from WebAssembly's.
add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers -ffp-contract=off)

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128 -flto)
  add_link_options(-fwasm-exceptions -msimd128 -flto -sALLOW_MEMORY_GROWTH -Wno-version-check)
else()
  # The native build exists to run the tests under the sanitizers.
  add_compile_options(-O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()

enable_testing()
add_subdirectory(tests/core)
