// Choosing a level, page or night, or a chapter of a book, with the stars that each has earned.
#include "core/text/strings.h"
#include "profile/results/progress.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/chapters.h"
#include "shell/screens/parts/list.h"
#include "shell/screens/screens.h"
#include "shell/screens/voyage/voyage.h"

namespace broadside::shell {
namespace {

// A list of levels to start from.
class StartingPoints : public List {
 protected:
  StartingPoints(App& app, const GameKind& kind, const Setup& setup, std::function<void(int)> pick)
      : List(app, 240),
        match_(kind, setup),
        cleared_(Progress(app.profile()).cleared(match_)),
        pick_(std::move(pick)) {}

  // Call it once the entries are known.
  void start_at(int index, int count) {
    list_entries(count);
    start_near(index);
    current_ = index;
    set_focus(std::to_string(index));
  }

  Widget choice(const Kit& kit, int index, int level, Widget face, Target target) {
    target.role = Target::Role::button;
    target.id = std::to_string(index);
    target.choose = [this, level] {
      app().pop();
      pick_(level);
    };
    Widget button = kit.pressable(std::move(face), std::move(target));
    if (index != current_) return button;
    // The one that is chosen now has a bar at its left.
    button.paint = [plate = std::move(button.paint)](DisplayList& list, const Rect& box) {
      plate(list, box);
      list.add(Box{{box.left + 4, box.top + 8, 3, box.height - 16}, kLantern, 1.5});
    };
    return button;
  }

  const Match& match() const { return match_; }
  const LevelWords& words() const { return match_.kind().level_words; }
  const std::map<int, int>& cleared() const { return cleared_; }

 private:
  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget body = entries(kit, grid_of(8));
    if (found().empty()) body = kit.text(tr("Nothing matches."), 18).aligned(Align::center);
    screen.add_page({column_of(8, header(kit), search_box(kit)), std::move(body), {}, kWidePage});
    grow_to_fill(screen);
  }

  Match match_;
  std::map<int, int> cleared_;
  std::function<void(int)> pick_;
  int current_ = 0;
};

class Levels final : public StartingPoints {
 public:
  Levels(App& app, const GameKind& kind, const Setup& setup, std::function<void(int)> pick)
      : StartingPoints(app, kind, setup, std::move(pick)) {
    const int count = match().game().place().levels;
    for (int level = 1; level <= count; ++level)
      titles_.push_back(printable(match().look().level_title(level), 60));
    has_titles_ = std::any_of(titles_.begin(), titles_.end(),
                              [](const std::string& title) { return !title.empty(); });
    start_at(setup.level - 1, count);
  }

  std::string title() const override { return tr(words().choose); }

 private:
  std::optional<std::string> words_of(int index) const override {
    return fmt::format("{} {}", index + 1, titles_[index]);
  }

  Widget entry(const Kit& kit, int index) override {
    const int level = index + 1;
    const auto stars = cleared().find(level);
    const bool is_clear = stars != cleared().end();
    const int earned = is_clear ? stars->second : 0;
    Widget mark = is_clear ? kit.icon(Icon::tick, kSeaGreen) : Widget{};
    if (earned > 0) mark = Kit::stars(earned, 7);
    Widget face = row_of(8, kit.strong(std::to_string(level)));
    face.add(kit.text(titles_[index]).cut_after(3).growing(1));
    face.add(std::move(mark));
    face.align = Align::center;
    face.width = has_titles_ ? kit.room(240)
                             : 52 + kit.room(12) *
                                        static_cast<double>(std::to_string(titles_.size()).size());
    const std::string state =
        earned > 0 ? tr_count("{count} star", "{count} stars", earned) : tr("Clear");
    return choice(kit, index, level, std::move(face),
                  {.label = tr(words().numbered, {{"number", level}}),
                   .value = dotted({titles_[index], is_clear ? state : ""})});
  }

  std::vector<std::string> titles_;
  bool has_titles_ = false;
};

class Chapters final : public StartingPoints {
 public:
  Chapters(App& app, const GameKind& kind, const Setup& setup, std::function<void(int)> pick)
      : StartingPoints(app, kind, setup, std::move(pick)), chapters_(chapters_of(match())) {
    start_at(chapter_holding(setup.level, chapters_), static_cast<int>(chapters_.size()));
  }

  std::string title() const override { return tr("Choose a chapter"); }

 private:
  std::optional<std::string> words_of(int index) const override { return chapters_[index].title; }

  Widget entry(const Kit& kit, int index) override {
    const Chapter& chapter = chapters_[index];
    const int end = index + 1 < std::ssize(chapters_) ? chapters_[index + 1].first_level
                                                      : match().game().place().levels + 1;
    const std::map<int, int> within(cleared().lower_bound(chapter.first_level),
                                    cleared().lower_bound(end));
    const std::string note =
        dotted({tr(words().numbered, {{"number", chapter.first_level}}),
                describe_progress(match().kind(), within, std::max(1, end - chapter.first_level))});
    Widget face = column_of(0, kit.strong(chapter.title).cut_after(3), kit.note(note));
    face.width = kit.room(400);
    return choice(kit, index, chapter.first_level, std::move(face),
                  {.label = chapter.title, .value = note});
  }

  std::vector<Chapter> chapters_;
};

}  // namespace

std::unique_ptr<Screen> levels_screen(App& app, const GameKind& kind, const Setup& setup,
                                      std::function<void(int)> pick) {
  if (!Match(kind, setup).look().legs().empty())
    return chart_screen(app, kind, setup, std::move(pick));
  return std::make_unique<Levels>(app, kind, setup, std::move(pick));
}

std::unique_ptr<Screen> chapters_screen(App& app, const GameKind& kind, const Setup& setup,
                                        std::function<void(int)> pick) {
  return std::make_unique<Chapters>(app, kind, setup, std::move(pick));
}

}  // namespace broadside::shell
