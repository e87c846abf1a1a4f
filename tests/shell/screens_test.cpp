// Every screen, at every size: nothing clipped, overlapping or too small.
#include <gtest/gtest.h>

#include <set>

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "support/tour.h"

namespace broadside::shell {
namespace {

struct Size {
  int width = 0;
  int height = 0;
  Insets insets;
  bool is_touched = true;
};

constexpr std::array<Size, 7> kSizes{{{320, 568},
                                      {390, 720},
                                      {390, 844, {.top = 47, .bottom = 34}},
                                      {844, 390, {.right = 47, .bottom = 21, .left = 47}},
                                      {568, 320},
                                      {800, 600, {}, false},
                                      {3840, 2160, {}, false}}};

// Chinese and Japanese lines break between any two letters.
bool is_unspaced(std::string_view word) {
  while (!word.empty()) {
    const char32_t letter = take_code_point(word);
    if (letter >= 0x3040 && letter <= 0x9fff) return true;
  }
  return false;
}

// All that is wrong with the screen on top, a line each.
class Inspection {
 public:
  explicit Inspection(TestApp& shell)
      : ruler_(shell.device.ruler()), safe_(shell.app.shape().safe.grown(1.5)) {
    const Layout& layout = shell.app.outline().layout;
    DisplayList list;
    layout.draw(list);
    for (const DisplayList::Item& item : list.items()) {
      const auto* text = std::get_if<Text>(&item.primitive);
      // The rest is part of a game's picture.
      if (text != nullptr && text->fit == Fit::wrap) check_text(*text, item.bounds);
    }
    for (const Layout::Node& node : layout.nodes()) {
      if (node.target.is_active()) check_target(node, layout.scroll_area().box);
    }
  }

  const std::string& faults() const { return faults_; }

 private:
  void require(bool holds, std::string_view fault, std::string_view of) {
    if (!holds) faults_ += fmt::format("{}: {}\n", fault, of);
  }

  void check_text(const Text& text, const Rect& shown) {
    const std::string& words = text.text;
    const double width = text.rect.width / text.size;
    require(text.size >= kSmallestType, "small text", words);
    require(safe_.encloses(shown), "text outside the safe area", words);
    // Only a title that the player brought may end in an ellipsis.
    if (words.find(kTourTitle) == std::string::npos) {
      require(ruler_.measure(words, text.bold, width).y * text.size <= text.rect.height,
              "clipped text", words);
    }
    for (std::string_view rest = words; !rest.empty();) {
      const std::string word(take_until(rest, ' '));
      if (is_unspaced(word)) continue;
      require(ruler_.measure(word, text.bold, Ruler::kEndless).x <= width, "broken word", word);
    }
    for (const auto& [box, other] : texts_) {
      require(!box.grown(-1.5).intersects(shown.grown(-1.5)), "overlapping text",
              fmt::format("{} / {}", words, other));
    }
    texts_.emplace_back(shown, words);
  }

  void check_target(const Layout::Node& node, const Rect& scroll_box) {
    const std::string& id = node.target.id;
    require(std::min(node.box.width, node.box.height) >= kSmallestTarget - 0.01, "small target",
            id);
    require(!node.target.label.empty(), "nameless target", id);
    require(ids_.insert(id).second, "repeated id", id);
    const Rect shown = node.scrolls ? node.box.clipped(scroll_box) : node.box;
    require(safe_.encloses(shown) && shown.width > node.box.width - 1,
            "target outside the safe area", id);
    if (node.target.is_part || shown.height < 2) return;
    for (const auto& [box, other] : targets_) {
      require(!box.grown(-0.5).intersects(shown), "overlapping targets",
              fmt::format("{} / {}", id, other));
    }
    targets_.emplace_back(shown, id);
  }

  Ruler& ruler_;
  Rect safe_;
  std::vector<std::pair<Rect, std::string>> texts_;
  std::vector<std::pair<Rect, std::string>> targets_;
  std::set<std::string> ids_;
  std::string faults_;
};

// What a tour has asked the long language for, and no translator could give it.
std::string untranslatable(const TestTranslations& catalogues) {
  std::string all;
  for (const std::string& key : catalogues.unknown) {
    // Any title, key or number is looked up, in case it is a built-in one.
    const bool is_optional = key == "Broadside" || key.starts_with("title\4") ||
                             key.starts_with("key\4") ||
                             ascii_lowercase(key.substr(key.find('\4') + 1)) ==
                                 ascii_uppercase(key.substr(key.find('\4') + 1));
    if (!is_optional) all += key + '\n';
  }
  return all;
}

class EveryScreen : public testing::TestWithParam<std::tuple<Size, int, std::string>> {};

TEST_P(EveryScreen, FitsAndCanBeReadAndPressed) {
  const Size& size = std::get<0>(GetParam());
  TestApp shell;
  shell.device.catalogues.has_long_language = true;
  shell.app.set_shape(ScreenShape::of(size.width, size.height, 1, size.insets));
  shell.app.change_settings([](Settings& settings) {
    settings.text_size = std::get<1>(GetParam());
    settings.language = std::get<2>(GetParam());
  });
  shell.device.able.has_dialogs = size.is_touched;
  shell.device.able.can_quit = !size.is_touched;
  int stops = 0;
  tour(shell, size.is_touched, [&](const std::string& name) {
    ++stops;
    EXPECT_EQ(Inspection(shell).faults(), "") << name;
    if (shell.app.outline().layout.scroll_area().most == 0) return;
    shell.app.handle({.kind = Gesture::Kind::scroll, .at = {0, 1e6}});
    EXPECT_EQ(Inspection(shell).faults(), "") << name << ", at its end";
    shell.app.handle({.kind = Gesture::Kind::scroll, .at = {0, -1e6}});
  });
  EXPECT_GT(stops, 50);
  EXPECT_EQ(untranslatable(shell.device.catalogues), "");
}

std::string name_of_tour(const testing::TestParamInfo<EveryScreen::ParamType>& run) {
  const auto& [size, text_size, code] = run.param;
  return fmt::format("{}x{}_text{}_{}", size.width, size.height, text_size, code);
}

std::vector<std::string> other_languages() {
  TestTranslations catalogues;
  catalogues.has_long_language = true;
  return catalogues.codes();
}

INSTANTIATE_TEST_SUITE_P(InEnglish, EveryScreen,
                         testing::Combine(testing::ValuesIn(kSizes), testing::Values(100, 200),
                                          testing::Values("en")),
                         name_of_tour);
// The smallest phone is the hardest to fit.
INSTANTIATE_TEST_SUITE_P(Translated, EveryScreen,
                         testing::Combine(testing::Values(kSizes.front()), testing::Values(100),
                                          testing::ValuesIn(other_languages())),
                         name_of_tour);
// scripts/check-release runs these.
INSTANTIATE_TEST_SUITE_P(
    TranslatedSweep, EveryScreen,
    testing::Combine(testing::ValuesIn(kSizes), testing::Values(100, 200),
                     testing::ValuesIn(desktop::BuiltInTranslations().codes())),
    name_of_tour);

}  // namespace
}  // namespace broadside::shell
