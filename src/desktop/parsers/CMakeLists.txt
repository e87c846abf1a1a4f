pkg_check_modules(Markup REQUIRED IMPORTED_TARGET pugixml gumbo md4c-html)
find_library(CSV_LIBRARY csv REQUIRED)
broadside_layer(desktop/parsers USES documents ICU::uc)
target_link_libraries(desktop_parsers PRIVATE PkgConfig::Markup ${CSV_LIBRARY} ${CMAKE_DL_LIBS})

# zip.cpp loads libzip itself, by the name that the linker would have recorded.
pkg_check_modules(Zip REQUIRED libzip)
file(REAL_PATH ${Zip_LINK_LIBRARIES} zip_file)
string(REGEX REPLACE ".*\\.so\\.([0-9]+).*" "\\1" zip_version ${zip_file})
set(BROADSIDE_ZIP_VERSION ${zip_version} CACHE INTERNAL "")
target_include_directories(desktop_parsers SYSTEM PRIVATE ${Zip_INCLUDE_DIRS})
target_compile_definitions(desktop_parsers PRIVATE BROADSIDE_LIBZIP="libzip.so.${zip_version}")
