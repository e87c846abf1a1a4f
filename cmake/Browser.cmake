# What every layer needs when Emscripten compiles it.
find_program(NODE node REQUIRED)
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

# The system's include folder would bring glibc with it, so these are reached through links.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(library fmt nlohmann unicode)
  find_file(${library}_folder ${library} PATHS /usr/include REQUIRED
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${${library}_folder} ${headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})

add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
add_library(fmt::fmt INTERFACE IMPORTED)  # src/web/fmt_library.cpp is the rest of it
