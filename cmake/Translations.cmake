# Each translations/CODE.po is a language. docs/languages.md says how to add one.
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.po)

# Puts them inside `target`, compiled, as `namespace::assets()`.
function(broadside_embed_translations target namespace)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/catalogues)
  file(GLOB stale ${folder}/languages/*)
  file(MAKE_DIRECTORY ${folder}/languages)
  foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM code)
    set(compiled ${folder}/languages/${code}.mo)
    add_custom_command(OUTPUT ${compiled} COMMAND ${MSGFMT} --no-hash -o ${compiled} ${catalogue}
                       DEPENDS ${catalogue} VERBATIM)
    list(APPEND files ${compiled})
    list(REMOVE_ITEM stale ${compiled})
  endforeach()
  if(stale)
    file(REMOVE ${stale})
  endif()
  broadside_embed_files(${target} ${folder} ${namespace} ${files})
endfunction()

# Writes `output`: the desktop entry, with its name and comment in every language.
function(broadside_translate_desktop_entry output)
  set(entry ${PROJECT_SOURCE_DIR}/packaging/broadside.desktop)
  # msgfmt reads a folder of catalogues that has a list of them in it.
  set(folder ${PROJECT_BINARY_DIR}/linguas)
  list(TRANSFORM catalogues REPLACE ".*/(.*)\\.po" "\\1\n" OUTPUT_VARIABLE codes)
  file(WRITE ${folder}/LINGUAS ${codes})
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -E copy ${catalogues} ${folder}
    COMMAND ${MSGFMT} --desktop --template ${entry} -d ${folder} -o ${output}
    DEPENDS ${entry} ${catalogues}
    VERBATIM)
  add_custom_target(desktop_entry ALL DEPENDS ${output})
endfunction()
