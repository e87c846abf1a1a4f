// The small buttons of an editor, each with a sign.
#pragma once

#include "draw/layout/kit.h"

namespace broadside::editors {

enum class Sign {
  back,
  undo,
  redo,
  play,
  save,
  brush,
  fill,
  eraser,
  move,
  pick,
  mirror,
  copy,
  bin,
  pages,
  plus
};

struct ToolButton {
  Sign sign = Sign::back;
  std::string label;
  bool shows_label = false;
  bool is_able = true;        // if not, it is dimmed
  std::optional<bool> is_on;  // for a switch, or one of several tools
  Kit::Action choose;
};

Widget tool_button(const Kit& kit, ToolButton button);

}  // namespace broadside::editors
