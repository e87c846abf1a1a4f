// A theme's colours, from its theme.json.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/dress.h"

namespace broadside::shell {

inline constexpr double kLeastContrast = 4.5;
// No plate that the shell writes on is lighter.
inline constexpr Colour kLightestPlate = rgb(0x2e4648);

// As WCAG 2 defines them: from 0 to 1, and from 1 to 21.
double relative_luminance(Colour colour);
double contrast_ratio(Colour one, Colour other);
// "#ffc94a".
std::string colour_text(Colour colour);

struct ThemeColours {
  TextColours text;
  Dress dress;
};

// The print shop's own colours, for what a theme leaves out.
PageDress usual_page_dress();

// A colour of text that would be hard to read is made lighter or darker until it is not. That, and
// a key that is unknown, adds to `warnings`. Throws an Error for any other fault.
ThemeColours read_theme_colours(std::string_view json, std::vector<std::string>& warnings);

}  // namespace broadside::shell
