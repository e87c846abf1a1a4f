#include "shell/theme/theme_colours.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/json/fields_json.h"
#include "core/json/strict_json.h"
#include "core/text/strings.h"
#include "shell/theme/spelling.h"

namespace broadside::shell {
namespace {

constexpr int kThemeFormat = 1;

using GivenColours = std::map<std::string, Colour, std::less<>>;

// "#fc4" is "#ffcc44", and the "#" may be left out.
Colour parse_theme_colour(const std::string& key, const Json& value) {
  std::string digits = value.is_string() ? std::string(trimmed(value.get<std::string>())) : "";
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() == 3)
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  const std::optional<std::uint32_t> hex = parse_whole<std::uint32_t>(digits, 16);
  if (digits.size() != 6 || !hex) {
    throw Error(R"("{}" must be a colour such as "#ffc94a", not {})", key,
                printable(print_json(value), 30));
  }
  return rgb(*hex);
}

GivenColours given_colours(std::string_view json, std::vector<std::string>& warnings) {
  const std::vector<std::string> keys{"text",    "label", "paper",       "ink",
                                      "heading", "slug",  "second_slug", "type"};
  const Json file = parse_json(strict_json(json, false));
  if (!file.is_object() || !file.contains("format")) {
    throw Error(R"(it must be a JSON object that has "format": {})", kThemeFormat);
  }
  load_fields(file, [](Fields& in) { in.format(kThemeFormat); });
  GivenColours given;
  for (const auto& item : file.items()) {
    if (std::count(keys.begin(), keys.end(), item.key()) > 0) {
      given[item.key()] = parse_theme_colour(item.key(), item.value());
    } else if (item.key() != "format") {
      const std::string meant = nearest_name(item.key(), keys);
      warnings.push_back(tr_format("\"{}\" is no colour of a theme. {}", printable(item.key(), 30),
                                   meant.empty() ? tr("`broadside inspect theme 1981` lists them")
                                                 : tr_format("Did you mean \"{}\"?", meant)));
    }
  }
  return given;
}

// One of black and white always has enough contrast.
Colour readable_on(Colour ground, Colour wanted) {
  constexpr int kSteps = 100;
  const Colour end =
      contrast_ratio(kWhite, ground) >= contrast_ratio(kBlack, ground) ? kWhite : kBlack;
  for (int step = 0; step < kSteps; ++step) {
    const Colour colour = wanted.toward(end, 1.0 * step / kSteps);
    if (contrast_ratio(colour, ground) >= kLeastContrast) return colour;
  }
  return end;
}

}  // namespace

double relative_luminance(Colour colour) {
  const auto linear = [](std::uint8_t channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

double contrast_ratio(Colour one, Colour other) {
  const double ratio = (relative_luminance(one) + 0.05) / (relative_luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

std::string colour_text(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

PageDress usual_page_dress() {
  constexpr Colour kType = rgb(0xfffaec);
  return {.paper = rgb(0xf5e9cc),
          .ink = kInk,
          .heading = rgb(0xa3281c),
          .slugs = {{{rgb(0x3d4859), kType}, {rgb(0x1f514e), kType}}}};
}

ThemeColours read_theme_colours(std::string_view json, std::vector<std::string>& warnings) {
  const GivenColours given = given_colours(json, warnings);
  const auto colour = [&](std::string_view key, Colour usual) {
    const auto found = given.find(key);
    return found != given.end() ? found->second : usual;
  };
  const auto text_colour = [&](std::string_view key, Colour usual, Colour ground) {
    const Colour wanted = colour(key, usual);
    const Colour shown = readable_on(ground, wanted);
    if (shown != wanted && given.contains(key)) {
      warnings.push_back(tr_format("\"{}\" is hard to read on {}, and is shown as {}", key,
                                   colour_text(ground), colour_text(shown)));
    }
    return shown;
  };
  ThemeColours colours;
  colours.text = {text_colour("text", kPaper, kLightestPlate),
                  text_colour("label", kMist, kLightestPlate)};
  if (given.size() == given.count("text") + given.count("label")) return colours;

  PageDress& page = colours.dress.emplace(usual_page_dress());
  page.paper = colour("paper", page.paper);
  page.ink = text_colour("ink", page.ink, page.paper);
  page.heading = text_colour("heading", page.heading, page.paper);
  page.slugs[0].metal = colour("slug", page.slugs[0].metal);
  page.slugs[1].metal = colour("second_slug", colour("slug", page.slugs[1].metal));
  for (PageDress::Slug& slug : page.slugs) slug.type = text_colour("type", slug.type, slug.metal);
  warnings.erase(std::unique(warnings.begin(), warnings.end()), warnings.end());
  return colours;
}

}  // namespace broadside::shell
