find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Painting REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(Sdl REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_image>=2.6 SDL2_mixer)

broadside_layer(desktop
  SOURCES
    audio.cpp
    canvas.cpp
    command_line.cpp
    commands.cpp
    desktop.cpp
    disk.cpp
    gestures.cpp
    headless.cpp
    icu_unicode.cpp
    lettering.cpp
    painter.cpp
    pictures.cpp
    queries.cpp
    raster.cpp
    surface.cpp
    window.cpp
  USES shell ICU::uc PkgConfig::Painting PkgConfig::Sdl)
target_link_libraries(desktop PRIVATE CLI11::CLI11)
set_source_files_properties(command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS BROADSIDE_VERSION="${PROJECT_VERSION}")

add_executable(broadside main.cpp)
target_link_libraries(broadside PRIVATE desktop)
