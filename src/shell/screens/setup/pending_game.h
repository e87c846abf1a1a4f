// The game that the set-up screen is about to start, and each way of changing it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "profile/saved/bookmark.h"
#include "shell/app.h"
#include "shell/screens/parts/preview.h"
#include "shell/screens/runs/runs.h"
#include "shell/screens/study/deck_panel.h"

namespace broadside::shell {

// A change that could not be played throws an Error, and is not made.
class PendingGame {
 public:
  // Of the content, and of the player's progress in it. They are worked out once for each change.
  struct Facts {
    int levels = 1;
    std::vector<Chapter> chapters;
    std::string rating;          // empty if it has none
    std::map<int, int> cleared;  // the stars on each level that is clear
    Bookmark place;
    bool has_catalog = false;
  };

  // The content of `setup` has come from `origin`.
  PendingGame(App& app, const GameKind& kind, Setup setup, Origin origin);
  // A file that is being read calls back into it, so it stays where it is.
  PendingGame(const PendingGame&) = delete;
  PendingGame& operator=(const PendingGame&) = delete;

  const Setup& setup() const { return setup_; }
  const Mode& mode() const { return match().mode(); }
  const Origin& origin() const { return origins_.at(&mode()); }
  const Facts& facts() const { return facts_; }
  // Nothing unless the content is a deck.
  const std::optional<DeckPanel>& deck() const { return deck_; }
  Preview& preview() { return *preview_; }
  // The preview's. Its setup has a value for every option.
  const Match& match() const { return preview_->match(); }
  const std::string& value_of(const Option& option) const;
  // The content must be a deck. It is no more than the deck has.
  int cards_in_sitting() const;
  // The game must have runs.
  const RunSetUp& runs();

  // What the player brought goes with them to any rules that can play it.
  void switch_to(const Mode& next);
  void open(const Mode& mode, Origin origin);
  // The same, for content that has been read already.
  void use(const Mode& mode, Origin origin, Content content);
  void pick_level(int level);
  void pick_option(const Option& option, const std::string& value);
  // Until the player chooses otherwise, the field turns with the phone.
  void follow_screen();
  // The player's data may have changed.
  void refresh() { runs_.reset(); }

  // setup() or, for a deck, a sitting that is dealt from it now.
  Setup setup_to_play() const;

 private:
  Options options_for(const Mode& mode);
  Facts facts_of(const Match& match, const Setup& setup) const;
  int same_level_in(const Match& next) const;
  void reopen(const Mode& next, Origin origin);
  void use_options(const Options& options);
  void turn_to(int level);
  bool can_carry(const Origin& origin, const Mode& next) const;

  App& app_;
  const GameKind& kind_;
  Setup setup_;
  Facts facts_;
  std::map<const Mode*, Origin> origins_;
  std::map<const Mode*, Options> chosen_;  // on this screen
  std::optional<Preview> preview_;
  std::optional<DeckPanel> deck_;
  std::optional<RunSetUp> runs_;
  bool has_picked_level_ = false;
  bool was_tall_;
};

}  // namespace broadside::shell
