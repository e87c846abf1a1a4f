// What a look says and draws on screens of several shapes.
#pragma once

#include <string>
#include <vector>

#include "draw/look.h"
#include "draw/viewport.h"

namespace broadside {

// With the whole of `world` fitted into a screen of this many pixels.
inline Framing framing_on(Vec screen, const Rect& world = kField, bool is_touched = false) {
  const Rect whole = Rect::spanning({}, screen);
  const Viewport field = Viewport::fitting(world, whole);
  return {field.points(whole), 14 / field.scale, is_touched ? 22 / field.scale : 0,
          field.scale >= 1};
}

inline Framing on_a_phone(const Rect& world = kField) {
  return framing_on({390, 720}, world, true);
}

inline Hud hud_for(const Look& look, const Framing& framing = {}, const Hand& hand = {}) {
  return look.hud(framing, hand, std::nullopt);
}

inline DisplayList drawn_for(const Look& look, const Framing& framing, bool high_contrast = false) {
  DrawingCache drawings;
  DisplayList list;
  look.draw(list, {.drawings = drawings, .high_contrast = high_contrast, .framing = framing});
  return list;
}

// Every piece, with a space after it.
inline std::string said_by(const Hud& hud) {
  std::string all;
  const auto add = [&](const std::string& one, const std::string& other) {
    for (const std::string& piece : {one, other}) all += piece.empty() ? "" : piece + ' ';
  };
  add(hud.title, "");
  for (const Figure& figure : hud.figures) add(figure.label, figure.value);
  for (const Legend& effect : hud.effects) add(effect.name, effect.note);
  if (hud.tip) add(hud.tip->name, hud.tip->note);
  const Card card = hud.card.value_or(Card{});
  add(card.heading, card.detail);
  for (const Figure& figure : card.figures) add(figure.label, figure.value);
  add(card.hint, card.passage);
  return all;
}

// What the shell sends when that button of the card is pressed.
inline Input press_of(const Hud& hud, std::string_view label) {
  for (const Button& button : hud.card.value().buttons) {
    if (button.label == label) return {.click = Spot::nearest(button.box.center())};
  }
  throw Error("the card has no button \"{}\"", label);
}

}  // namespace broadside
