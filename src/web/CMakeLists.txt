find_program(ESBUILD esbuild REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

broadside_layer(web/bridge USES shell games editors documents)

add_executable(arcade bindings.cpp fmt_library.cpp terminate.cpp)
target_link_libraries(arcade PRIVATE web_bridge)
target_precompile_headers(arcade REUSE_FROM standard_headers)
set_target_properties(arcade PROPERTIES OUTPUT_NAME core)
# Without dynamic execution the page can forbid eval. Linked for size, every call that may throw
# would look its target up in the function table again.
target_link_options(arcade PRIVATE -O2 --bind --no-entry -sMODULARIZE -sEXPORT_ES6
                    -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sFILESYSTEM=0
                    -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0)
target_link_options(arcade PRIVATE -Wl,--wrap=_ZSt9terminatev)  # terminate.cpp says why

set(scripts ${PROJECT_SOURCE_DIR}/scripts)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS page/* site/* ${scripts}/*.js
     ${PROJECT_SOURCE_DIR}/translations/*.po)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/broadside.html ${PROJECT_BINARY_DIR}/site/index.html
  COMMAND ${NODE} ${scripts}/web/pack-web.js ${ESBUILD} ${RSVG_CONVERT} ${PROJECT_BINARY_DIR}
  DEPENDS arcade ${page_files} ${PROJECT_SOURCE_DIR}/assets/icon.svg
          ${PROJECT_SOURCE_DIR}/package-lock.json
  COMMENT "Packing the page"
  VERBATIM)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/broadside.html)
