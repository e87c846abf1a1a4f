// The level editor's panel: its tools, its palette, and what they say of themselves.
#pragma once

#include <functional>

#include "draw/hud.h"
#include "draw/layout/kit.h"
#include "draw/view.h"
#include "editors/levels/easel.h"

namespace broadside::editors {

class Toolbox {
 public:
  // `commit` is called after a button has changed the level.
  Toolbox(Easel& easel, std::function<void()> commit) : easel_(easel), commit_(std::move(commit)) {}

  // False for a key that is none of its own.
  bool take_key(const std::string& key);
  // What the tool and brush in hand do, as a name and a sentence.
  std::string explanation() const;
  Widget panel(const Kit& kit, double width, Hand::Device device);

 private:
  void take_layer(Brush::Layer layer);
  void step_brush(int by);
  Widget tool_row(const Kit& kit, bool shows_labels);
  Widget palette(const Kit& kit);
  Widget action_row(const Kit& kit);
  Kit::Action committing(void (Easel::*change)());

  Easel& easel_;
  std::function<void()> commit_;
  Brush put_aside_{Brush::Layer::bonuses, '+'};  // of the layer that is not in hand
};

}  // namespace broadside::editors
