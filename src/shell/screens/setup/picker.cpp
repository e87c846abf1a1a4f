// Choosing a text, level set or scene: the player's own first, then a grid of thumbnails.
#include <optional>
#include <set>

#include "core/random.h"
#include "core/text/strings.h"
#include "game/find_content.h"
#include "profile/saved/trash.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/list.h"
#include "shell/screens/screens.h"
#include "shell/screens/setup/catalog_order.h"
#include "shell/screens/setup/own_entries.h"
#include "shell/screens/setup/thumbnails.h"

namespace broadside::shell {
namespace {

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
        trash_(app.profile()),
        catalog_(offered_catalog(kind, mode_, app.profile().host)),
        thumbnails_(app, kind, mode_, reading_, catalog_) {
    if (source_.rate != nullptr) use_order(app.settings().set_order);
    list_entries(static_cast<int>(catalog_.size()));
    refresh();
    set_focus(tr("Search"));
  }

  std::string title() const override { return tr(source_.choose); }
  void leave() override { trash_.empty(); }

  void refresh() override {
    own_ = list_own_entries(app(), kind_, mode_, catalog_, removed_titles_);
    own_catalog_.clear();
    for (const OwnEntry& own : own_) own_catalog_.push_back(own.entry);
    own_thumbnails_.emplace(app(), kind_, mode_, reading_, own_catalog_);
  }

 private:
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

  // A book or a deck is known by its title, and is too long to read for a picture.
  Widget own_row(const Kit& kit, int index) {
    const OwnEntry& own = own_[index];
    const CatalogEntry& entry = own.entry;
    const bool has_picture = !source_.is_prose && !source_.has_columns;
    const std::string caption = has_picture ? own_thumbnails_->facts_of(index).caption : "";
    const std::string note = dotted({entry.note, caption});
    const auto paint = [this, index](DisplayList& list, const Rect& box) {
      own_thumbnails_->draw(index, list, box);
    };
    Widget face = row_of(10);
    if (has_picture)
      face.add({.paint = paint, .width = 84, .aspect = kField.width / kField.height});
    face.add(column_of(0, kit.strong(describe_title(entry.title)).cut_after(2), kit.note(note),
                       kit.note(describe_time(own)))
                 .growing(kit.room(100)));
    face = kit.pressable(std::move(face),
                         {.role = Target::Role::button,
                          .id = fmt::format("own {}", index),
                          .label = describe_title(entry.title),
                          .value = has_picture ? dotted({note, describe_time(own)}) : note,
                          .choose = [this, entry] { pick(entry); }});
    Widget row = row_of(6, std::move(face).growing(1));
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

  bool is_makers_own(int index) const { return catalog_[index].is_makers_own; }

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
      const Thumbnails::Facts facts = thumbnails_.read_facts(index);
      if (facts.is_broken) continue;
      chosen = index;
      if (!facts.is_begun) break;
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

  Widget entry(const Kit& kit, int index) override {
    const CatalogEntry& entry = catalog_[index];
    const auto paint = [this, index](DisplayList& list, const Rect& box) {
      thumbnails_.draw(index, list, box);
    };
    const Thumbnails::Facts facts = thumbnails_.facts_of(index);
    Widget face =
        column_of(2, Widget{.paint = paint, .aspect = kField.width / kField.height},
                  kit.strong(describe_title(entry.title), 15).aligned(Align::center).cut_after(3),
                  kit.text(facts.rating, 14).aligned(Align::center),
                  kit.text(facts.caption, 14).coloured(kSeaGreen).aligned(Align::center),
                  kit.note(entry.note).aligned(Align::center));
    face = kit.pressable(std::move(face).at_top(), {.role = Target::Role::button,
                                                    .id = fmt::format("entry {}", index),
                                                    .label = describe_title(entry.title),
                                                    .value = dotted({facts.rating, facts.caption}),
                                                    .choose = [this, &entry] { pick(entry); }});
    face.padding = {5, 5};
    face.width = kit.room(app().shape().safe.width < 600 ? 140 : 180);
    return face;
  }

  bool is_animated() const override {
    return thumbnails_.has_more_to_read() || own_thumbnails_->has_more_to_read();
  }

  void animate(double /*seconds*/) override {
    own_thumbnails_->read_a_few();
    thumbnails_.read_a_few();
  }

  void draw_behind(DisplayList& list) override {
    thumbnails_.start_frame();
    own_thumbnails_->start_frame();
    Menu::draw_behind(list);
  }

  Widget footer(const Kit& kit) {
    Device& device = app().device();
    Widget row =
        row_of(8, kit.button(tr("Open a file"), [&device] { device.ask_for_file(); }).growing());
    if (source_.is_prose)
      row.add(kit.button(tr("Paste a text or link"), [&device] { device.ask_for_clipboard(); })
                  .growing());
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
    for (int index = 0; index < std::ssize(own_); ++index) {
      if (matches_search(own_[index].entry.title)) own.add(own_row(kit, index));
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
  Trash trash_;
  std::vector<OwnEntry> own_;
  std::vector<CatalogEntry> own_catalog_;  // the entries of own_
  std::optional<Thumbnails> own_thumbnails_;
  std::set<std::string> removed_titles_;
  std::vector<CatalogEntry> catalog_;
  CatalogOrder order_ = CatalogOrder::name;
  std::vector<std::optional<Rating>> ratings_;  // by index; none in the order of names
  Thumbnails thumbnails_;
};

}  // namespace

std::unique_ptr<Screen> picker_screen(App& app, const GameKind& kind, const Mode& mode,
                                      const Reading& reading, std::function<void(Origin)> pick) {
  return std::make_unique<Picker>(app, kind, mode, reading, std::move(pick));
}

}  // namespace broadside::shell
