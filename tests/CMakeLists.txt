find_package(GTest REQUIRED)
find_package(ZLIB REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
set_source_files_properties(support/in_project.cpp PROPERTIES
                            COMPILE_DEFINITIONS BROADSIDE_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC desktop games editors GTest::gtest_main ZLIB::ZLIB)

file(GLOB unit_sources CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER unit_sources EXCLUDE REGEX /end_to_end/)
add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE test_support)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS unit)

# These run the real program, most of them in a real window under Xvfb.
file(GLOB end_to_end_sources CONFIGURE_DEPENDS end_to_end/*.cpp)
add_executable(end_to_end_tests ${end_to_end_sources})
target_link_libraries(end_to_end_tests PRIVATE test_support)
add_dependencies(end_to_end_tests broadside)
gtest_discover_tests(end_to_end_tests DISCOVERY_MODE PRE_TEST
                     PROPERTIES LABELS end-to-end TIMEOUT 240)

# The tests' own code is not worth optimising: that would double the time they take to build.
target_compile_options(test_support PUBLIC -O0)
