add_library(fuzz_targets OBJECT fuzzer.cpp)
target_link_libraries(fuzz_targets PUBLIC shell)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_BINARY_DIR}/layers/desktop)

# Other builds stop at the object file, which keeps it compiling and shows it to clang-tidy.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  # Only these two files of the front end, which spares instrumenting the window and painter.
  set(desktop ${PROJECT_SOURCE_DIR}/src/desktop)
  add_executable(fuzzer ${desktop}/disk.cpp ${desktop}/icu_unicode.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz_targets ICU::uc -fsanitize=fuzzer)
endif()
