# The layers, from the bottom up. docs/architecture.md says what each holds.
broadside_layer(core USES fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(core SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
broadside_layer(documents USES core)
broadside_layer(game USES core)
broadside_layer(study USES game documents)
broadside_layer(draw USES game)

broadside_layer(court/rules USES game)
broadside_layer(court/look USES court_rules draw)

broadside_layer(run/rules USES court_rules)
broadside_layer(run/perks USES run_rules)
broadside_layer(run/look USES run_rules court_look)

foreach(name words brickout)
  broadside_layer(games/${name}/content USES court_rules)
  broadside_layer(games/${name}/rules USES games_${name}_content run_perks)
  broadside_layer(games/${name}/look USES games_${name}_rules run_look)
endforeach()
target_link_libraries(games_words_content PUBLIC documents study)

broadside_layer(games/pirates/content USES game ASSETS src/games/pirates/assets pirates)
broadside_layer(games/pirates/solver USES games_pirates_content)
broadside_layer(games/pirates/voyage USES games_pirates_solver)
broadside_layer(games/pirates/rules USES games_pirates_voyage)
broadside_layer(games/pirates/look USES games_pirates_rules draw)
broadside_layer(games/pirates USES games_pirates_look)

foreach(name words brickout)
  broadside_layer(games/${name} USES games_${name}_look ASSETS src/games/${name}/assets ${name})
endforeach()
broadside_layer(games USES games_words games_brickout games_pirates)

# These three are handed the list of games, and link none.
broadside_layer(replay USES draw study)
broadside_layer(profile USES replay)
broadside_layer(shell USES profile ASSETS assets shell)

broadside_layer(playtest USES games_brickout_rules)
broadside_layer(editors/common USES shell)
broadside_layer(editors/levels USES editors_common games_brickout_look playtest)
broadside_layer(editors/fleet USES editors_common games_pirates_look)
broadside_layer(editors USES editors_levels editors_fleet)

if(EMSCRIPTEN)
  add_subdirectory(web)
else()
  add_subdirectory(desktop)
endif()
