# The extension modules of the Python package. pip builds them, through pyproject.toml.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_DIR
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind 2 CONFIG REQUIRED)

broadside_layer(python/envs USES games desktop_os)

function(broadside_module name source)
  nanobind_add_module(${name} NB_SUPPRESS_WARNINGS ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  # Each module keeps its copy of the layers to itself, and calls them directly.
  target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL)
  install(TARGETS ${name} LIBRARY DESTINATION broadside)
endfunction()

broadside_module(_core core_module.cpp python_envs)
# Apart from the rest, so that SDL and Cairo are loaded only for pixels.
if(BROADSIDE_PAINTING)
  broadside_module(_pixels pixels_module.cpp desktop games)
endif()

# nanobind's own sources are not ours to warn about.
target_compile_options(nanobind-static PRIVATE -w)
# It has a unity file of its own.
set_target_properties(nanobind-static PROPERTIES SOURCES ${NB_DIR}/src/nb_combined.cpp
                      UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
