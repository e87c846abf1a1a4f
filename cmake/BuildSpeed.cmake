# A compiler cache and precompiled headers. Neither changes what is built.
find_program(CCACHE ccache)
if(CCACHE)
  # Paths are hashed from the project's root, so that every checkout shares one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
  add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
                      $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
                      "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# Reading the standard library is most of the work of compiling a small layer.
file(CONFIGURE OUTPUT standard_headers.cpp CONTENT "")
add_library(standard_headers OBJECT ${PROJECT_BINARY_DIR}/standard_headers.cpp)
target_link_libraries(standard_headers PRIVATE fmt::fmt)
target_precompile_headers(standard_headers PRIVATE
  <algorithm> <array> <charconv> <cmath> <deque> <functional> <map> <memory> <optional> <set>
  <span> <stdexcept> <string> <variant> <vector> <fmt/core.h>)
