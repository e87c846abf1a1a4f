// Choosing a text, level set or scene: the player's own first, then a grid of thumbnails.
#include <set>

#include "core/random.h"
#include "core/text/strings.h"
#include "game/find_content.h"
#include "profile/progress.h"
#include "profile/saved_games.h"
#include "profile/shelf.h"
#include "profile/trash.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/list.h"
#include "shell/screens/parts/preview.h"
#include "shell/screens/runs/runs.h"
#include "shell/screens/screens.h"
#include "shell/screens/setup/catalog_order.h"
#include "study/deck.h"

namespace broadside::shell {
namespace {

constexpr std::size_t kMaxRecent = 5;
constexpr std::size_t kMaxThumbnails = 30;

class Picker final : public List {
 public:
  Picker(App& app, const GameKind& kind, const Mode& mode, Reading reading,
         std::function<void(Origin)> pick)
      : List(app, 40),
        kind_(kind),
        source_(kind.source_for(mode.name)),
        mode_(mode.name),
        reading_(std::move(reading)),
        pick_(std::move(pick)),
        progress_(app.profile()),
        trash_(app.profile()),
        catalog_(offered_catalog(kind, mode_, app.profile().host)) {
    if (source_.rate != nullptr) use_order(app.settings().set_order);
    list_entries(static_cast<int>(catalog_.size()));
    refresh();
    set_focus(tr("Search"));
  }

  std::string title() const override { return tr(source_.choose); }
  void leave() override { trash_.empty(); }

  void refresh() override {
    own_.clear();
    for (const ShelfItem& item : list_shelf(source_, app().profile())) {
      const auto open = [&profile = app().profile(), item](const Reading& /*reading*/) {
        return take_from_shelf(item, profile);
      };
      own_.push_back({{"", item.title, tr("On your shelf"), open}, item.path});
    }
    // A sitting holds only a few of its deck's cards.
    if (!source_.has_columns) add_recent();
  }

 private:
  // It has no name in the catalog.
  struct OwnEntry {
    CatalogEntry entry;
    std::string shelf_path;  // empty if only a saved game holds it
  };

  // Only the entries that come into view are read, so a catalog of any length opens at once.
  struct Tile {
    std::optional<Preview> preview;
    std::string caption;
    std::string rating;
    bool is_begun = false;  // a level of it has been cleared
  };

  // What was played lately and is not on the shelf, such as a friend's challenge.
  void add_recent() {
    std::set<std::string> titles = removed_titles_;
    for (const CatalogEntry& entry : catalog_) titles.insert(entry.title);
    for (const OwnEntry& own : own_) titles.insert(own.entry.title);
    // Daily games have the same digest, and differ by their title and seed.
    std::set<std::pair<std::string, std::string>> seen;
    for (const SavedGame& game : list_saved_games(app().games(), app().profile())) {
      const RecordingLabel& label = game.label;
      const bool is_prose_alike = source_.is_prose && &kind_.source_for(label.mode) == &source_;
      const bool fits = label.game == kind_.name && (label.mode == mode_ || is_prose_alike);
      if (!fits || titles.contains(label.title) || !seen.emplace(label.digest, label.title).second)
        continue;
      const auto open = [&shell = app(), &kind = kind_,
                         path = game.path](const Reading& /*reading*/) {
        const Match match(kind, open_recording(shell, path).setup());
        Content content = match.setup().content;
        if (match.game().is_made_by_seed(1)) content.seed = match.setup().seed;
        return content;
      };
      own_.push_back({{"", label.title, tr("From a saved game"), open}});
      if (seen.size() == kMaxRecent) return;
    }
  }

  void pick(const CatalogEntry& entry) {
    Origin origin{.reading = reading_};
    if (entry.name.empty() && source_.is_prose) {
      // It may have been cut for other rules.
      origin.file = std::make_shared<const File>(File{entry.title, *entry.open(reading_).text});
      origin.reading.is_stored = true;
    } else {
      origin.entry = entry;
    }
    app().pop();
    pick_(std::move(origin));
  }

  void remove(const OwnEntry& own) {
    trash_.empty();
    trash_.put(own.shelf_path);
    removed_titles_.insert(own.entry.title);
    app().ignore_double_click();
    refresh();
    set_focus(tr("Undo"));
  }

  Widget own_row(const Kit& kit, const OwnEntry& own, std::size_t index) {
    const CatalogEntry& entry = own.entry;
    Widget row =
        row_of(6, kit.pressable(column_of(0, kit.strong(describe_title(entry.title)).cut_after(2),
                                          kit.note(entry.note)),
                                {.role = Target::Role::button,
                                 .id = fmt::format("own {}", index),
                                 .label = describe_title(entry.title),
                                 .value = entry.note,
                                 .choose = [this, entry] { pick(entry); }})
                      .growing(1));
    if (!own.shelf_path.empty()) {
      row.add(kit.icon_button(
          Icon::bin, tr("Remove {title}", {{"title", isolated(entry.title)}}),
          [this, own] { remove(own); }, fmt::format("remove {}", index)));
    }
    row.width = kit.room(320);
    return row;
  }

  std::optional<std::string> words_of(int index) const override {
    return describe_title(catalog_[index].title);
  }

  bool is_makers_own(int index) const { return catalog_[index].note == tr("Yours"); }

  bool comes_before(int index, int other) const override {
    if (is_makers_own(index) != is_makers_own(other)) return is_makers_own(index);
    return order_ != CatalogOrder::name &&
           is_listed_before(ratings_[index], ratings_[other], order_);
  }

  // Any but the order of names reads every entry.
  void use_order(CatalogOrder order) {
    order_ = order;
    if (order == CatalogOrder::name) return;
    for (std::size_t index = ratings_.size(); index < catalog_.size(); ++index) {
      try {
        ratings_.emplace_back(source_.rate(open_entry(catalog_[index], reading_)));
      } catch (const Error&) {
        ratings_.emplace_back();
      }
    }
  }

  // Any that the search lets through and that can be played, and if possible one that is untried.
  void surprise() {
    std::vector<int> left = found();
    std::optional<int> chosen;
    for (Random random(app().device().fresh_seed()); !left.empty();) {
      const auto drawn = left.begin() + random.below(static_cast<int>(left.size()));
      const int index = *drawn;
      left.erase(drawn);
      read_tile(index);
      tiles_[index].preview.reset();
      if (broken_.contains(index)) continue;
      chosen = index;
      if (!tiles_[index].is_begun) break;
    }
    if (!chosen) return app().notify(tr("There is nothing here to choose from."));
    pick(catalog_[*chosen]);
  }

  Widget ways_to_choose(const Kit& kit) {
    if (source_.rate == nullptr || catalog_.size() < 2) return {};
    const auto reorder = [this](int by) {
      use_order(static_cast<CatalogOrder>(cycled(static_cast<int>(order_), by, kCatalogOrders)));
      app().change_settings([this](Settings& settings) { settings.set_order = order_; });
      list_from_top();
    };
    return row_of(8, kit.stepper(tr("Order"), name_of(order_), reorder, false).growing(),
                  kit.button(tr("Surprise me"), [this] { surprise(); }).growing());
  }

  // The tiles of level sets have the same few backdrops, which are then kept only once.
  void draw_tile(Preview& preview, DisplayList& list, const Rect& box) {
    const Settings& settings = app().settings();
    if (!kind_.is_themed || source_.is_prose)
      return preview.draw(list, box, settings, app().dress());
    DisplayList picture;
    preview.match().look().draw(picture, {.drawings = backdrops_,
                                          .high_contrast = settings.high_contrast,
                                          .has_chosen_theme = settings.theme != kDefaultTheme});
    const Viewport field = Viewport::fitting(kField, box);
    list.add_scaled(std::move(picture), field.scale, field.offset, box);
  }

  Widget entry(const Kit& kit, int index) override {
    const CatalogEntry& entry = catalog_[index];
    const auto paint = [this, index](DisplayList& list, const Rect& box) {
      in_view_.insert(index);
      list.add(Box{box, kInk});
      const auto tile = tiles_.find(index);
      if (tile != tiles_.end() && tile->second.preview) draw_tile(*tile->second.preview, list, box);
    };
    const auto tile = tiles_.find(index);
    const std::string caption = tile != tiles_.end() ? tile->second.caption : "…";
    const std::string rating = tile != tiles_.end() ? tile->second.rating : "";
    Widget face =
        column_of(2, Widget{.paint = paint, .aspect = kField.width / kField.height},
                  kit.strong(describe_title(entry.title), 15).aligned(Align::center).cut_after(3),
                  kit.text(rating, 14).aligned(Align::center),
                  kit.text(caption, 14).coloured(kSeaGreen).aligned(Align::center),
                  kit.note(entry.note).aligned(Align::center));
    face = kit.pressable(std::move(face).at_top(), {.role = Target::Role::button,
                                                    .id = fmt::format("entry {}", index),
                                                    .label = describe_title(entry.title),
                                                    .value = dotted({rating, caption}),
                                                    .choose = [this, &entry] { pick(entry); }});
    face.padding = {5, 5};
    face.width = kit.room(app().shape().safe.width < 600 ? 140 : 180);
    return face;
  }

  bool is_unread(int index) const {
    return !tiles_.contains(index) || (!tiles_.at(index).preview && !broken_.contains(index));
  }

  bool is_animated() const override {
    return !has_drawn_ || std::any_of(in_view_.begin(), in_view_.end(),
                                      [this](int index) { return is_unread(index); });
  }

  void animate(double /*seconds*/) override {
    constexpr int kTilesInAFrame = 3;
    int left = kTilesInAFrame;
    for (const int index : in_view_) {
      if (is_unread(index) && left-- > 0) read_tile(index);
    }
    const auto kept = std::count_if(tiles_.begin(), tiles_.end(), [](const auto& tile) {
      return tile.second.preview.has_value();
    });
    if (static_cast<std::size_t>(kept) <= kMaxThumbnails) return;
    for (auto& [index, tile] : tiles_) {
      if (!in_view_.contains(index)) tile.preview.reset();
    }
  }

  void read_tile(int index) {
    Tile& tile = tiles_[index];
    try {
      Setup setup{.mode = mode_, .content = open_entry(catalog_[index], reading_)};
      setup.options = setup.content.shaped_by;
      setup.options.insert(reading_.options.begin(), reading_.options.end());
      setup.seed = setup.content.seed.value_or(0);
      const Match& match =
          tile.preview.emplace(kind_, setup, app().profile().host.unicode()).match();
      const std::map<int, int> cleared = progress_.cleared(match);
      tile.is_begun = !cleared.empty();
      // A run draws only a few levels of a set, so the set's length says nothing of it.
      if (is_run(match.mode()) && !source_.is_prose) return;
      if (source_.rate != nullptr) tile.rating = describe_rating(source_.rate(setup.content));
      tile.caption = source_.has_columns
                         ? tr_count("{count} card", "{count} cards",
                                    std::ssize(study::read_deck(*setup.content.text)))
                         : describe_progress(kind_, cleared, match.game().place().levels);
    } catch (const Error&) {
      broken_.insert(index);
      tile.caption = tr("Cannot be read");  // choosing it says why
    }
  }

  void draw_behind(DisplayList& list) override {
    has_drawn_ = true;
    in_view_.clear();
    Menu::draw_behind(list);
  }

  Widget footer(const Kit& kit) {
    Device& device = app().device();
    Widget row =
        row_of(8, kit.button(tr("Open a file"), [&device] { device.ask_for_file(); }).growing());
    if (source_.is_prose)
      row.add(kit.button(tr("Paste a text"), [&device] { device.ask_for_clipboard(); }).growing());
    if (trash_.size() == 0) return row;
    const auto undo = [this] {
      trash_.restore_all();
      app().ignore_double_click();
      refresh();
    };
    row.add(kit.chief_button(tr("Undo"), undo).growing());
    return row;
  }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget own = grid_of(8);
    for (std::size_t index = 0; index < own_.size(); ++index) {
      if (matches_search(own_[index].entry.title)) own.add(own_row(kit, own_[index], index));
    }
    const bool has_none = own.is_empty() && found().empty();
    Widget body = column_of(12, ways_to_choose(kit), search_box(kit), std::move(own),
                            entries(kit, grid_of(8)),
                            kit.note(has_none ? tr("Nothing has that name.") : tr(source_.advice))
                                .aligned(Align::center));
    screen.add_page({header(kit), std::move(body), footer(kit), kWidePage});
    grow_to_fill(screen);
  }

  const GameKind& kind_;
  const Source& source_;
  std::string mode_;
  Reading reading_;
  std::function<void(Origin)> pick_;
  Progress progress_;
  Trash trash_;
  std::vector<OwnEntry> own_;
  std::set<std::string> removed_titles_;
  std::vector<CatalogEntry> catalog_;
  CatalogOrder order_ = CatalogOrder::name;
  DrawingCache backdrops_;
  // These are by index in the catalog.
  std::vector<std::optional<Rating>> ratings_;  // none in the order of names
  std::map<int, Tile> tiles_;
  std::set<int> broken_;
  std::set<int> in_view_;
  bool has_drawn_ = false;
};

}  // namespace

std::unique_ptr<Screen> picker_screen(App& app, const GameKind& kind, const Mode& mode,
                                      const Reading& reading, std::function<void(Origin)> pick) {
  return std::make_unique<Picker>(app, kind, mode, reading, std::move(pick));
}

}  // namespace broadside::shell
