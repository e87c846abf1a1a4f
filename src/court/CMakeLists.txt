broadside_layer(court
  SOURCES
    arcade.cpp
    arcade_balls.cpp
    arcade_bonuses.cpp
    arcade_bricks.cpp
    arcade_look.cpp
    autoplayer.cpp
    ball.cpp
    bonus.cpp
    brick.cpp
    classic.cpp
    court.cpp
    flight.cpp
    help.cpp
    trail.cpp
    wall.cpp
  USES engine)
