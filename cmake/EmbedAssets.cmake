# cmake -DFOLDER=assets -DNAMESPACE=shell -DOUTPUT=asset_table.cpp -P EmbedAssets.cmake
#
# Writes every file under FOLDER into one C++ table, so the program needs no files beside it.
# With -DNODE=node, sounds are written in the form that the page carries.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
list(LENGTH names count)
file(WRITE ${OUTPUT} "#include <array>\n#include \"core/assets.h\"\n"
     "namespace broadside::${NAMESPACE} {\nAssets assets() {\n"
     "static constexpr std::array<Asset, ${count}> kAssets{{\n")
foreach(name IN LISTS names)
  set(path ${FOLDER}/${name})
  if(NODE AND name MATCHES "\\.wav$")
    execute_process(COMMAND ${NODE} ${CMAKE_CURRENT_LIST_DIR}/../scripts/web/pack-sound.js ${path}
                            ${OUTPUT}.sound COMMAND_ERROR_IS_FATAL ANY)
    set(path ${OUTPUT}.sound)
  endif()
  file(SIZE ${path} size)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(APPEND ${OUTPUT} "{\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(APPEND ${OUTPUT} "}};\nreturn Assets(kAssets);\n}\n}\n")
