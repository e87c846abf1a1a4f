add_executable(survey help_survey.cpp level_survey.cpp main.cpp pupil.cpp stand_in.cpp
                      study_survey.cpp)
target_link_libraries(survey PRIVATE desktop games CLI11::CLI11)

add_test(NAME survey.levels COMMAND survey levels --sample 120 --seed 1)
add_test(NAME survey.help COMMAND survey help --games 2)
add_test(NAME survey.study COMMAND survey study --sittings 12)
