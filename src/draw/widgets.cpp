#include "draw/widgets.h"

namespace broadside {

void Label::draw(DisplayList& list) const {
  if (!text.empty()) list.add(Text{text, box, size, colour, align, true});
}

void Button::draw(DisplayList& list, const Style& style) const {
  Box face{box, style.is_chosen ? kLantern : kSlate, 6};
  if (style.is_hovered) face.fill = face.fill.toward(kWhite, 0.12);
  if (!style.is_chosen) face.stroke = style.high_contrast || style.is_hovered ? kWhite : kPewter;
  list.add(face);
  list.add(Text{label, box.grown(-8, -2), std::min(18.0, box.height * 0.46),
                style.is_chosen ? kInk : kPaper, Align::center, true});
}

}  // namespace broadside
