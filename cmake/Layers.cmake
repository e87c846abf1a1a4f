# broadside_layer(FOLDER [USES target...] [ASSETS folder namespace])
#
# Makes a library of the sources below src/FOLDER that no earlier layer has taken. Its target is
# named after the folder: court/rules is court_rules. Users include "court/rules/ball.h" through a
# folder of links that holds this layer alone, so including a layer that is not in USES fails to
# compile. ASSETS puts a folder's files inside the library, as `namespace::assets()`.
function(broadside_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;ASSETS")
  string(REPLACE / _ name ${folder})
  set(root ${PROJECT_BINARY_DIR}/layers/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${root}/${folder} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp)
  get_property(taken GLOBAL PROPERTY broadside_sources)
  list(REMOVE_ITEM sources ${taken})
  set_property(GLOBAL APPEND PROPERTY broadside_sources ${sources})

  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${root})
  target_link_libraries(${name} PUBLIC ${layer_USES})
  target_precompile_headers(${name} REUSE_FROM standard_headers)
  if(layer_ASSETS)
    broadside_embed_folder(${name} ${layer_ASSETS})
  endif()
endfunction()

function(broadside_embed_folder target folder namespace)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
  broadside_embed_files(${target} ${PROJECT_SOURCE_DIR}/${folder} ${namespace} ${files})
endfunction()

# The files that follow `namespace` are all that `folder` holds.
function(broadside_embed_files target folder namespace)
  set(files ${ARGN})
  set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedAssets.cmake)
  set(table ${target}_asset_table.cpp)
  if(EMSCRIPTEN)
    set(for_page -DNODE=${NODE})
    list(APPEND files ${PROJECT_SOURCE_DIR}/scripts/web/pack-sound.js
         ${PROJECT_SOURCE_DIR}/src/web/page/sound/packed_sound.js)
  endif()
  add_custom_command(
    OUTPUT ${table}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DNAMESPACE=${namespace}
            -DOUTPUT=${table} ${for_page} -P ${script}
    DEPENDS ${files} ${script}
    COMMENT "Embedding the files of ${target}"
    VERBATIM)
  target_sources(${target} PRIVATE ${table})
  set_source_files_properties(${table} PROPERTIES
                              COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
