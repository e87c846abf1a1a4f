find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
add_subdirectory(parsers)
broadside_layer(desktop/os USES shell desktop_parsers ICU::uc)
target_link_libraries(desktop_os PRIVATE ZLIB::ZLIB)
if(NOT BROADSIDE_PAINTING)
  return()
endif()

find_package(CLI11 REQUIRED)
pkg_check_modules(Painting REQUIRED IMPORTED_TARGET pangocairo libpng)
pkg_check_modules(Glib REQUIRED IMPORTED_TARGET glib-2.0)
find_package(GIF REQUIRED)
pkg_check_modules(Qr REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(Sdl REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_image>=2.6)

add_executable(broadside main.cpp)
set_property(GLOBAL APPEND PROPERTY broadside_sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
target_link_libraries(broadside PRIVATE desktop games editors)

broadside_layer(desktop/language USES core ICU::uc)
broadside_embed_translations(desktop_language desktop)
target_link_libraries(desktop_language PRIVATE PkgConfig::Glib ${CMAKE_DL_LIBS})
broadside_layer(desktop USES desktop_os desktop_language editors_common PkgConfig::Painting PkgConfig::Sdl)
target_link_libraries(desktop PRIVATE CLI11::CLI11 GIF::GIF PkgConfig::Qr)
set_source_files_properties(cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS BROADSIDE_VERSION="${PROJECT_VERSION}")
# SDL asks for feature macros that the shared header was not built with.
set_target_properties(desktop PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
