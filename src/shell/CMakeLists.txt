broadside_layer(shell
  SOURCES
    app.cpp
    bot.cpp
    controls.cpp
    course.cpp
    games.cpp
    image_header.cpp
    journal.cpp
    match.cpp
    particles.cpp
    playback.cpp
    progress.cpp
    recording.cpp
    recordings_folder.cpp
    report.cpp
    request.cpp
    scores.cpp
    session.cpp
    settings.cpp
    stage.cpp
    theme.cpp
    screens/best_scores.cpp
    screens/captions.cpp
    screens/key_bindings.cpp
    screens/launcher.cpp
    screens/list.cpp
    screens/menu.cpp
    screens/new_game.cpp
    screens/pause.cpp
    screens/picker.cpp
    screens/play.cpp
    screens/preview.cpp
    screens/replay.cpp
    screens/saved_games.cpp
    screens/settings_menu.cpp
  USES engine)

# Private, so that front ends know games only through the list in games.cpp.
target_link_libraries(shell PRIVATE words brickout pirates)
