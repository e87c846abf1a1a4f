add_executable(broadside_catch catch.cpp)
target_link_libraries(broadside_catch PRIVATE desktop)

add_test(NAME example.catch COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:broadside_catch>
         -P ${CMAKE_CURRENT_SOURCE_DIR}/play.cmake)
