cmake_minimum_required(VERSION 3.22)
project(Broadside VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "An arcade of three games: Word Breaker, Brick Out and Ghost Pirates")

option(BROADSIDE_DEVELOP "Build the tests, tools and example, with warnings as errors" OFF)
option(BROADSIDE_PYTHON "Build the Python package's modules" OFF)
option(BROADSIDE_PAINTING "Build all that needs SDL and Cairo; only Python can do without" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# A fused multiply-add rounds differently, and recordings must give the same bits everywhere.
add_compile_options(-ffp-contract=off)
if(BROADSIDE_DEVELOP)
  add_compile_options(-Werror)
endif()

if(EMSCRIPTEN)
  include(cmake/Browser.cmake)
else()
  # For every file, since a precompiled header must be built as its users are.
  add_compile_options(-pthread)
  # So that the Python package links the same objects, and shares the compiler's cache.
  add_compile_options(-fPIC -fno-semantic-interposition)
  add_link_options(-pthread)
  # Not by the PATH, where a conda environment would mix its own ICU's headers in.
  find_package(fmt REQUIRED NO_SYSTEM_ENVIRONMENT_PATH)
  find_package(ICU REQUIRED COMPONENTS uc)
  find_package(nlohmann_json 3.10 REQUIRED NO_SYSTEM_ENVIRONMENT_PATH)
endif()

include(cmake/BuildSpeed.cmake)
include(cmake/Layers.cmake)
if(BROADSIDE_PAINTING AND NOT EMSCRIPTEN)
  include(cmake/Translations.cmake)
endif()
if(SKBUILD)
  # A wheel holds the modules alone.
  add_subdirectory(src EXCLUDE_FROM_ALL)
else()
  add_subdirectory(src)
endif()
if(BROADSIDE_PYTHON)
  add_subdirectory(src/python)
endif()
if(EMSCRIPTEN OR SKBUILD)
  return()
endif()
include(cmake/Install.cmake)

if(BROADSIDE_DEVELOP)
  enable_testing()
  find_package(CLI11 REQUIRED)
  add_subdirectory(tests)
  add_subdirectory(tools/fuzz)
  add_subdirectory(tools/survey)
  add_subdirectory(benchmarks)
  add_subdirectory(examples/catch)
endif()
