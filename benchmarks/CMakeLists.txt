find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *_benchmark.cpp)
add_executable(benchmark_all ${sources})
target_link_libraries(benchmark_all PRIVATE desktop games benchmark::benchmark_main)
