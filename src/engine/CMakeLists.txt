file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
set(embed ${PROJECT_SOURCE_DIR}/cmake/EmbedAssets.cmake)
add_custom_command(
  OUTPUT asset_table.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/assets -DOUTPUT=asset_table.cpp -P ${embed}
  DEPENDS ${assets} ${embed}
  COMMENT "Embedding the assets"
  VERBATIM)
set_source_files_properties(asset_table.cpp PROPERTIES
                            COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)

broadside_layer(engine
  SOURCES
    asset_table.cpp
    assets.cpp
    broad_phase.cpp
    damage.cpp
    display_list.cpp
    fields.cpp
    fields_json.cpp
    input.cpp
    json.cpp
    shapes.cpp
    shown_frame.cpp
    strings.cpp
    sweep.cpp
    utf.cpp
    widgets.cpp
  USES fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(engine SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})

# A fused multiply-add rounds differently, and recordings must give the same bits everywhere.
target_compile_options(engine PUBLIC -ffp-contract=off)
