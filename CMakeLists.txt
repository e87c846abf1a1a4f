cmake_minimum_required(VERSION 3.22)
project(Broadside VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "An arcade of three games: Word Breaker, Brick Out and Ghost Pirates")

option(BROADSIDE_DEVELOP "Build the tests, tools and example, with warnings as errors" OFF)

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
if(BROADSIDE_DEVELOP)
  add_compile_options(-Werror)
endif()

include(cmake/Layers.cmake)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

add_subdirectory(src/engine)
add_subdirectory(src/court)
add_subdirectory(src/games/words)
add_subdirectory(src/games/brickout)
add_subdirectory(src/games/pirates)
add_subdirectory(src/shell)
add_subdirectory(src/desktop)

if(BROADSIDE_DEVELOP)
  enable_testing()
  find_package(CLI11 REQUIRED)
  add_subdirectory(tests)
  add_subdirectory(tools/survey)
endif()
