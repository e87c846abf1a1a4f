add_library(fuzz_targets OBJECT fuzzer.cpp brought_files.cpp kept_files.cpp)
target_link_libraries(fuzz_targets PUBLIC desktop editors games)
add_library(document_fuzz_target OBJECT document_fuzzer.cpp)
target_link_libraries(document_fuzz_target PUBLIC desktop_os desktop_parsers)

# Other builds stop at the object file, which keeps it compiling and shows it to clang-tidy.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
  add_executable(document_fuzzer)
  target_link_libraries(document_fuzzer PRIVATE document_fuzz_target -fsanitize=fuzzer)
  add_dependencies(fuzzer document_fuzzer)
endif()
