broadside_layer(shell
  SOURCES
    app.cpp
    bot.cpp
    controls.cpp
    games.cpp
    journal.cpp
    match.cpp
    particles.cpp
    playback.cpp
    recording.cpp
    recordings_folder.cpp
    report.cpp
    request.cpp
    scores.cpp
    session.cpp
    settings.cpp
    stage.cpp
    theme.cpp
    screens/launcher.cpp
    screens/lists.cpp
    screens/menu.cpp
    screens/new_game.cpp
    screens/pause.cpp
    screens/picker.cpp
    screens/play.cpp
    screens/preview.cpp
    screens/replay.cpp
    screens/settings_menu.cpp
  USES engine)

# Private, so that front ends know games only through the list in games.cpp.
target_link_libraries(shell PRIVATE words brickout pirates)
