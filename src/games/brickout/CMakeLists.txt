broadside_layer(brickout
  SOURCES
    arcade_rules.cpp
    classic_rules.cpp
    kind.cpp
    level_set.cpp
    look.cpp
    shelf.cpp
  USES court)
