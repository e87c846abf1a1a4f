add_library(fuzz_targets OBJECT fuzzer.cpp)
target_link_libraries(fuzz_targets PUBLIC desktop_os games)

# Other builds stop at the object file, which keeps it compiling and shows it to clang-tidy.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()
