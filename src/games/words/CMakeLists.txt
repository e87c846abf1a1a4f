broadside_layer(words
  SOURCES
    arcade_rules.cpp
    book.cpp
    classic_rules.cpp
    hud.cpp
    kind.cpp
    look.cpp
    text.cpp
    word_breaker.cpp
  USES court)
