#include "draw/parts/field_controls.h"

namespace broadside {

void Label::draw(DisplayList& list) const {
  if (!text.empty()) list.add(Text{text, box, size, colour, align, true});
}

void Button::draw(DisplayList& list, const View& view) const {
  const bool is_hovered = view.pointer && box.contains(*view.pointer);
  Box face{box, is_chosen ? kLantern : kSlate, 6};
  if (is_hovered) face.fill = face.fill.toward(kWhite, 0.12);
  if (!is_chosen) face.stroke = view.high_contrast || is_hovered ? kWhite : kPewter;
  list.add(face);
  list.add(Text{label, box.grown(-8, -2), std::min(18.0, box.height * 0.46),
                is_chosen ? kInk : kPaper, Align::center, true});
}

}  // namespace broadside
