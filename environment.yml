# The build toolchain. scripts/with-toolchain installs it on first use.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - eigen=5.0.1
  - nlohmann_json=3.12.0
  - doctest=2.5.2
  - libboost-headers=1.91.0
  - cmake=4.4.4
  - ninja=1.13.2
  - nodejs=26.10.0
  - gxx=16.2.0
  # Emscripten 4.0.9 requires LLVM 21.
  - clang-tools=21.1.8
