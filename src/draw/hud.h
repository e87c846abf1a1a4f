// What a game has the shell show around its field: as words and numbers, with no places, so that it
// can be laid out for any screen and read aloud.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/parts/field_controls.h"
#include "draw/parts/perk_badge.h"

namespace broadside {

struct Figure {
  std::string label;
  std::string value;
  bool counts_levels = false;  // it says which level, page or night this is
};

// Something on the field, and what it means.
struct Legend {
  std::string image;  // in the theme; it may be empty
  std::string name;
  std::string note;
  bool is_bad = false;
  std::optional<PerkBadge> badge;  // in place of an image
};

// Rows of cells. The first row and the first column hold the headings.
using FigureTable = std::vector<std::vector<std::string>>;

// What earns a star.
struct Aim {
  std::string text;
  bool is_lit = true;  // it has been met, or still can be
};

// What is said while nothing is in play.
struct Card {
  // Pressing it is a click on its box.
  struct Choice {
    Legend legend;
    std::string note;
    Rect box;
  };
  struct Bar {
    std::string label;
    std::int64_t value = 0;
  };

  std::string heading;
  std::string detail;
  std::string hint;  // how to go on, with the device in hand
  std::optional<int> stars;
  std::vector<Aim> aims;
  std::vector<Figure> figures;
  FigureTable table;
  std::vector<Choice> choices;  // while there are any, the keys work the card as they do a menu
  std::vector<Legend> build;    // a run's perks
  std::vector<Bar> bars;
  std::vector<Legend> unlocked;  // perks, which the shell adds
  std::string passage;           // paragraphs that are too small to read on the field
  // Pressing one is a click on its box.
  std::vector<Button> buttons;
  double top = 330;  // the y on the field from which it would hide least
};

// Words that the field itself shows, for a screen reader.
struct Spoken {
  std::string text;
  Rect box;
  bool is_target = false;  // choosing it is a click on its box
};

struct Hud {
  std::vector<Figure> figures;  // the most important first
  std::optional<int> stars;     // that are still within reach
  std::string title;
  std::vector<Legend> perks;    // of a run
  std::vector<Legend> effects;  // that are running, with the time left
  std::optional<Legend> tip;
  std::optional<Card> card;
  std::vector<Spoken> spoken;  // in reading order
};

}  // namespace broadside
