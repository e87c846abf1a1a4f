// The chart of a voyage: each leg's scenery, with its levels and their stars along the course.
#include <utility>

#include "core/text/strings.h"
#include "profile/results/progress.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/chapters.h"
#include "shell/screens/parts/list.h"
#include "shell/screens/voyage/chart_marks.h"
#include "shell/screens/voyage/voyage.h"

namespace broadside::shell {
namespace {

constexpr double kLeastLegWidth = 290;
// A chart with more legs than this can be searched.
constexpr int kFewLegs = 8;

class Chart final : public List {
 public:
  Chart(App& app, const GameKind& kind, const Setup& setup, std::function<void(int)> pick)
      : List(app, 48), match_(kind, setup), legs_(match_.look().legs()), pick_(std::move(pick)) {
    legs_.push_back({tr("Home"), levels() + 1});
    refresh();
    list_entries(static_cast<int>(legs_.size()));
    start_near(chapter_holding(setup.level, legs_));
    set_focus(id_of(setup.level));
  }

  std::string title() const override { return tr("The chart"); }

  void refresh() override {
    const Progress progress(app().profile());
    cleared_ = progress.cleared(match_);
    partly_met_.clear();
    for (const auto& [level, stars] : cleared_) {
      // With one star or all three, the count says which.
      if (stars != 2) continue;
      std::vector<bool> met = progress.aims_met(match_, level);
      if (!met.empty()) partly_met_[level] = std::move(met);
    }
    tally_ = describe_stars(match_, cleared_);
  }

 private:
  static std::string id_of(int level) { return fmt::format("level {}", level); }
  int levels() const { return match_.game().summary().levels; }
  bool is_home(int leg) const { return leg + 1 == std::ssize(legs_); }
  // One past the last level of that leg.
  int end_of(int leg) const { return legs_[is_home(leg) ? leg : leg + 1].first_level; }
  int stars_on(int level) const { return cleared_.contains(level) ? cleared_.at(level) : 0; }
  std::string title_of(int level) const { return printable(match_.look().level_title(level), 60); }

  bool is_reached(int level) const {
    return level == 1 || cleared_.contains(level - 1) || cleared_.contains(level);
  }

  std::optional<std::string> words_of(int index) const override {
    std::string words = legs_[index].title;
    for (int level = legs_[index].first_level; level < end_of(index); ++level) {
      words += fmt::format(" {} {}", level, title_of(level));
    }
    return words;
  }

  void open(int level) {
    const auto play_on = [this, level] {
      app().pop();
      pick_(level);
    };
    app().push(level_panel(app(), match_, level, stars_on(level), play_on));
  }

  // Each star stands for its own aim, so that a gap shows which was missed.
  Widget stars_of(int level) const {
    constexpr double kStarSize = 7.5;
    const auto met = partly_met_.find(level);
    Widget stars = Kit::stars(stars_on(level), kStarSize);
    if (met == partly_met_.end()) return stars;
    stars.paint = [aims = met->second](DisplayList& list, const Rect& box) {
      for (int at = 0; at < std::ssize(aims); ++at) {
        draw_star(list, box.center() + Vec{(at - 1) * 2.3 * kStarSize, 0}, kStarSize, aims[at]);
      }
    };
    return stars;
  }

  Widget waypoint(const Kit& kit, int level) {
    const std::string id = id_of(level);
    const Waypoint mark{level, cleared_.contains(level), is_reached(level),
                        level == match_.setup().level, id == kit.focused || id == kit.hovered};
    Widget course{
        .paint = [mark](DisplayList& list, const Rect& box) { draw_waypoint(list, box, mark); },
        .least = {0, 24 + kit.type(16)}};
    Widget face = column_of(2, std::move(course));
    if (!match_.look().aims_of(level).empty()) face.add(stars_of(level));
    Widget name = kit.text(title_of(level), 14).aligned(Align::center).cut_after(3);
    name.padding = {5, 0};
    name.least.y = 3 * kit.type(14);  // two lines always, so that Up and Down keep to a column
    if (shows_titles_) face.add(std::move(name).at_top());
    face.least = {kSmallestTarget, kSmallestTarget};
    const std::string state = stars_on(level) > 0
                                  ? tr_count("{count} star", "{count} stars", stars_on(level))
                                  : tr("Clear");
    face.target = {.role = Target::Role::button,
                   .id = id,
                   .label = tr(match_.kind().level_words.numbered, {{"number", level}}),
                   .value = dotted({title_of(level), mark.is_clear ? state : ""}),
                   .choose = [this, level] { open(level); }};
    return std::move(face).at_top().growing(1);
  }

  std::string word_from_home() const {
    if (!cleared_.contains(levels())) {
      return tr("Clear level {number} to come home.", {{"number", levels()}});
    }
    const int left = levels() - static_cast<int>(cleared_.size());
    if (left <= 0) return tr("You have sailed the whole way home.");
    return tr_count("You are home, with {count} level still to clear.",
                    "You are home, with {count} levels still to clear.", left);
  }

  static Widget on_label(Widget words) {
    words.padding = {8, 2};
    words.paint = [](DisplayList& list, const Rect& box) {
      list.add(Box{box, kInk.faded(0.8), 4});
    };
    return words;
  }

  Widget entry(const Kit& kit, int index) override {
    const int first = legs_[index].first_level;
    bool is_seen = is_reached(first);
    Widget course = row_of(2);  // the arrow keys pass over targets that touch
    for (int level = first; level < end_of(index); ++level) {
      course.add(waypoint(kit, level));
      is_seen = is_seen || is_reached(level) || level == match_.setup().level;
    }
    Widget name = row_of(0, on_label(kit.heading(legs_[index].title, 15)));
    name.padding = {6, 0};
    Widget sky{.children = {{}}, .least = {0, is_home(index) ? 120.0 : 54.0}};
    Widget leg = column_of(0, std::move(name), std::move(sky), std::move(course));
    if (is_home(index)) {
      leg.add(row_of(0, on_label(kit.text(word_from_home(), 14).aligned(Align::center)))
                  .aligned(Align::center));
    }
    leg.padding = {0, 6};
    leg.width = kLeastLegWidth;
    leg.paint = [this, first, is_seen, is_plain = kit.high_contrast](DisplayList& list,
                                                                     const Rect& box) {
      if (!is_plain) draw_leg_view(list, box, match_.look(), first, is_seen, drawings_);
      list.add(Box{box, {}, 0, is_plain ? kWhite : kPewter});
    };
    return std::move(leg).at_top();
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    shows_titles_ = kit.text_scale < 1.2;
    Widget tally =
        row_of(6, kit.note(match_.setup().content.title).cut_after(1).growing(kit.room(90)),
               row_of(6, Kit::star(true, 8), kit.strong(tally_)));
    Widget body = entries(kit, grid_of(4));
    if (found().empty()) body = kit.text(tr("Nothing matches."), 18).aligned(Align::center);
    const bool is_long = std::ssize(legs_) - 1 > kFewLegs;
    screen.add_page({column_of(4, header(kit), std::move(tally)),
                     column_of(8, is_long ? search_box(kit) : Widget{}, std::move(body)),
                     {},
                     kWidePage});
    grow_to_fill(screen);
  }

  // Only the views that show are kept.
  void draw_behind(DisplayList& list) override {
    drawings_.forget_unused();
    Menu::draw_behind(list);
  }

  Match match_;
  std::vector<Chapter> legs_;  // and home, which has no levels
  std::function<void(int)> pick_;
  std::map<int, int> cleared_;
  std::map<int, std::vector<bool>> partly_met_;  // the aims of each level that has two stars
  std::string tally_;
  DrawingCache drawings_;
  bool shows_titles_ = true;  // large type leaves them no room
};

}  // namespace

std::unique_ptr<Screen> chart_screen(App& app, const GameKind& kind, const Setup& setup,
                                     std::function<void(int)> pick) {
  return std::make_unique<Chart>(app, kind, setup, std::move(pick));
}

}  // namespace broadside::shell
