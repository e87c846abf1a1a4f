file(GLOB survey_sources CONFIGURE_DEPENDS *.cpp)
add_executable(survey ${survey_sources})
target_link_libraries(survey PRIVATE desktop games playtest CLI11::CLI11)

add_test(NAME survey.levels COMMAND survey levels --sample 120 --seed 1)
add_test(NAME survey.help COMMAND survey help --games 2)
add_test(NAME survey.aims COMMAND survey aims --games 20 --difficulty easy)
add_test(NAME survey.sets COMMAND survey sets --from 2 --every 6)
add_test(NAME survey.study COMMAND survey study --sittings 12)
