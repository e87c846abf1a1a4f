// What a theme changes in a game that is drawn in code, and in the shell's text.
#pragma once

#include <array>
#include <optional>

#include "draw/palette.h"

namespace broadside {

// Of the menus, figures and cards. Their plates are dark under any theme.
struct TextColours {
  Colour text = kPaper;
  Colour label = kMist;
};

// Word Breaker's page, and the slugs of type that are its bricks. Each colour of text can be read
// on its ground.
struct PageDress {
  struct Slug {
    Colour metal;
    Colour type;
    bool operator==(const Slug&) const = default;
  };

  Colour paper;
  Colour ink;
  Colour heading;
  std::array<Slug, 2> slugs;  // neighbouring bricks alternate between them
  // Whether the theme has each of the images below.
  bool has_background = false;
  bool has_paddle = false;
  bool has_ball = false;

  bool operator==(const PageDress&) const = default;
};

inline constexpr const char* kPageBackgroundImage = "words-background";
inline constexpr const char* kPagePaddleImage = "words-paddle";
inline constexpr const char* kPageBallImage = "words-ball";

// Nothing if the theme leaves Word Breaker as it is.
using Dress = std::optional<PageDress>;

}  // namespace broadside
