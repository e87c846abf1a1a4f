// A picture and a caption for each entry of a catalog.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "profile/results/progress.h"
#include "shell/app.h"
#include "shell/screens/parts/preview.h"

namespace broadside::shell {

// Only the entries that come into view are read, so a catalog of any length opens at once. Each is
// known by its index.
class Thumbnails {
 public:
  struct Facts {
    std::string caption;
    std::string rating;
    bool is_begun = false;   // a level of it has been cleared
    bool is_broken = false;  // it cannot be read
  };

  // `app`, `kind` and `catalog` must outlive it.
  Thumbnails(App& app, const GameKind& kind, std::string mode, Reading reading,
             const std::vector<CatalogEntry>& catalog);

  // An entry is in view if it has been drawn since the frame started.
  void start_frame();
  void draw(int index, DisplayList& list, const Rect& box);
  bool has_more_to_read() const;
  // One frame's share of those in view.
  void read_a_few();

  // Until the entry is read, its caption is an ellipsis.
  Facts facts_of(int index) const;
  // Reads the entry now, and keeps no picture of it.
  Facts read_facts(int index);

 private:
  struct Tile {
    std::optional<Preview> preview;
    Facts facts;
  };

  bool is_unread(int index) const;
  Tile& read(int index);
  // Pictures the first of the next few levels that has something to see, if one has.
  void find_cover(Tile& tile, Setup setup);

  App& app_;
  const GameKind& kind_;
  const Source& source_;
  std::string mode_;
  Reading reading_;
  const std::vector<CatalogEntry>& catalog_;
  Progress progress_;
  DrawingCache backdrops_;
  std::map<int, Tile> tiles_;
  std::set<int> in_view_;
  bool has_drawn_ = false;
};

}  // namespace broadside::shell
