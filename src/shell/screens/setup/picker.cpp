// Choosing a text, level set or scene: a searchable grid of thumbnails, with progress.
#include <set>

#include "core/text/strings.h"
#include "core/text/utf.h"
#include "game/find_content.h"
#include "profile/progress.h"
#include "profile/saved_games.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/parts/preview.h"
#include "shell/screens/screens.h"

namespace broadside::shell {
namespace {

constexpr int kAcross = 4;
constexpr int kTilesPerPage = 8;
constexpr int kMaxRecent = 5;
constexpr std::size_t kMaxTileTitle = 26;  // letters, squeezed if need be
constexpr std::size_t kMaxSearchBytes = 30;

Rect tile_box(int slot) {
  const int row = slot / kAcross;
  return {36 + (slot % kAcross) * 185.0, 90 + row * 204.0, 173, 194};
}

class Picker final : public Menu {
 public:
  Picker(App& app, const GameKind& kind, const Mode& mode, Reading reading,
         std::function<void(Origin)> pick)
      : Menu(app),
        kind_(kind),
        mode_(mode.name),
        reading_(std::move(reading)),
        pick_(std::move(pick)),
        progress_(app.profile()) {
    entries_ = catalog_of(kind, mode_, app.profile().host);
    add_recent();
    search("");
  }

  std::string title() const override { return "Choose a " + ascii_lowercase(kind_.source.label); }

  void handle(const Gesture& gesture) override {
    if (gesture.kind == Gesture::Kind::type) {
      if (gesture.text != " " && search_.size() < kMaxSearchBytes) search(search_ + gesture.text);
    } else if (gesture.is_keystroke() && gesture.text == "Backspace") {
      std::u16string letters = to_utf16(search_);
      if (!letters.empty()) letters.pop_back();
      search(to_utf8(letters));
    } else if (!gesture.is_keystroke() || gesture.text != "Space" || search_.empty()) {
      Menu::handle(gesture);
    }
  }

 private:
  // An entry that has been opened for its thumbnail.
  struct Tile {
    std::optional<Preview> preview;
    std::string caption;
  };

  // What was played lately. Its recording holds it, so even a pasted text comes back.
  void add_recent() {
    std::set<std::string> titles;
    for (const CatalogEntry& entry : entries_) titles.insert(entry.title);
    // Daily games have the same digest, and differ by their title and seed.
    std::set<std::pair<std::string, std::string>> seen;
    auto place = entries_.begin();
    for (const SavedGame& game : list_saved_games(app().games(), app().profile())) {
      const RecordingLabel& label = game.label;
      const bool fits = label.game == kind_.name && (label.mode == mode_ || kind_.source.is_prose);
      if (!fits || titles.contains(label.title) || !seen.emplace(label.digest, label.title).second)
        continue;
      const auto open = [&shell = app(), &kind = kind_,
                         path = game.path](const Reading& /*reading*/) {
        const Match match(kind, open_recording(shell, path).setup());
        Content content = match.setup().content;
        if (match.game().is_made_by_seed(1)) content.seed = match.setup().seed;
        content.shaped_by = match.setup().options;
        return content;
      };
      place = entries_.insert(place, {"", label.title, "Recent", open}) + 1;
      if (seen.size() == kMaxRecent) return;
    }
  }

  // Spaces are left out on both sides, as Space also chooses.
  void search(std::string text) {
    search_ = std::move(text);
    found_.clear();
    for (int index = 0; index < std::ssize(entries_); ++index) {
      std::string title = ascii_lowercase(entries_[index].title);
      std::erase(title, ' ');
      if (title.find(ascii_lowercase(search_)) != std::string::npos) found_.push_back(index);
    }
    pager_ = {kTilesPerPage, static_cast<int>(found_.size())};
    set_focus(0);
  }

  int entry_in(int slot) const { return found_[pager_.entry_in(slot)]; }

  void turn_page(int by) override {
    const int buttons_focus = focus() - pager_.shown();
    pager_.turn(by);
    set_focus(buttons_focus >= 0 ? pager_.shown() + buttons_focus
                                 : std::min(focus(), pager_.shown() - 1));
    tiles_.clear();
  }

  // Only the entries on show are read, so a catalog of any length opens at once.
  Tile& tile(int index) {
    const auto [kept, is_new] = tiles_.try_emplace(index);
    Tile& tile = kept->second;
    if (!is_new) return tile;
    try {
      const CatalogEntry& entry = entries_[index];
      Setup setup{.mode = mode_, .content = open_entry(entry, reading_)};
      setup.options = setup.content.shaped_by;
      setup.seed = setup.content.seed.value_or(0);
      tile.preview.emplace(kind_, setup, app().profile().host.unicode());
      tile.caption = describe_progress(kind_, progress_.cleared(tile.preview->match()),
                                       tile.preview->match().game().summary().levels);
    } catch (const Error&) {
      tile.caption = "Cannot be read";  // choosing it says why
    }
    return tile;
  }

  void pick(const CatalogEntry& entry) {
    Origin origin{.reading = reading_};
    if (entry.name.empty() && kind_.source.is_prose) {
      // A recent text may have been cut for other rules.
      origin.file = std::make_shared<const File>(File{entry.title, *entry.open(reading_).text});
      origin.reading.is_stored = true;
    } else {
      origin.entry = entry;
    }
    app().pop();
    pick_(std::move(origin));
  }

  std::vector<Choice> choices() override {
    std::vector<Choice> all;
    for (int slot = 0; slot < pager_.shown(); ++slot) {
      const CatalogEntry& entry = entries_[entry_in(slot)];
      all.push_back(
          {Choice::Look::frame, tile_box(slot), entry.title, [this, &entry] { pick(entry); }});
    }
    all.push_back(back_button());
    all.push_back(Choice::button({166, 538, 140, 44}, "Open a file",
                                 [this] { app().device().ask_for_file(); }));
    if (kind_.source.is_prose) {
      all.push_back(Choice::button({316, 538, 110, 44}, "Paste",
                                   [this] { app().device().ask_for_clipboard(); }));
    }
    add_page_buttons(all, pager_);
    return all;
  }

  void draw_behind(DisplayList& list) override {
    Menu::draw_behind(list);
    const Rect search_box{524, 26, 240, 36};
    list.add(Box{search_box, kBlack, 18, kPewter});
    list.add(Text{search_.empty() ? "Type to search" : search_, search_box.grown(-16, 0), 16,
                  search_.empty() ? quiet_colour() : kLantern, Align::left, false, Fit::cut});
    for (int slot = 0; slot < pager_.shown(); ++slot)
      draw_tile(list, entry_in(slot), tile_box(slot));
    if (found_.empty()) list.add(Text{"Nothing has that name.", {36, 250, 728, 40}, 20});
    if (entries_.size() <= kTilesPerPage) {
      list.add(Text{std::string(kind_.source.advice), {36, 500, 728, 26}, 15, quiet_colour()});
    }
    draw_page_number(list, pager_);
  }

  void draw_tile(DisplayList& list, int index, const Rect& box) {
    const Rect picture{box.left + 4.5, box.top + 4.5, 164, 123};
    Tile& opened = tile(index);
    list.add(Box{box, kSlate, 7});
    if (opened.preview) opened.preview->draw(list, picture, app().settings());
    const auto line = [&](double below) {
      return Rect{box.left + 6, picture.bottom() + below, box.width - 12, 22};
    };
    list.add(Text{printable(entries_[index].title, kMaxTileTitle), line(3), 15, kPaper,
                  Align::center, true});
    list.add(Text{opened.caption, line(23), 13, kSeaGreen});
    list.add(Text{entries_[index].note, line(41), 12, quiet_colour()});
  }

  const GameKind& kind_;
  std::string mode_;
  Reading reading_;
  std::function<void(Origin)> pick_;
  Progress progress_;
  std::vector<CatalogEntry> entries_;
  std::map<int, Tile> tiles_;  // by entry
  std::string search_;
  std::vector<int> found_;
  Pager pager_;
};

}  // namespace

std::unique_ptr<Screen> picker_screen(App& app, const GameKind& kind, const Mode& mode,
                                      const Reading& reading, std::function<void(Origin)> pick) {
  return std::make_unique<Picker>(app, kind, mode, reading, std::move(pick));
}

}  // namespace broadside::shell
