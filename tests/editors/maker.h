// A maker at the level editor.
#pragma once

#include <gtest/gtest.h>

#include "editors/common/draft_store.h"
#include "editors/levels/level_view.h"
#include "support/errors.h"
#include "support/levels.h"

namespace broadside::editors {

// The rows down to the last that has anything, each without its empty end.
inline std::string rows_of(const std::string& grid) {
  std::string rows;
  for (std::size_t at = 0; at < grid.size(); at += brickout::kColumns) {
    const std::string row = grid.substr(at, brickout::kColumns);
    rows += row.substr(0, row.find_last_not_of('.') + 1) + '\n';
  }
  return rows.substr(0, rows.find_last_not_of('\n') + 1);
}

class Maker : public testing::Test, public TestApp {
 protected:
  using Gesture = shell::Gesture;

  Maker() { open_make(); }

  void open_make() {
    app.go_to_launcher();
    choose("Make");
  }

  void start_blank() {
    choose("New level set");
    choose("Nothing");
  }

  void bring(const std::string& path) {
    app.attempt([&] { app.open_file({path, read_bytes(path)}); });
    run(0.1);
  }

  Vec place_of(Cell cell) { return LevelView{target("The field").box}.place_of(cell).center(); }
  void tap(Cell cell) { swipe(place_of(cell), place_of(cell)); }
  void drag(Cell from, Cell to) { swipe(place_of(from), place_of(to)); }

  void type_in(const char* box, const std::string& text) {
    app.handle({Gesture::Kind::focus, box});
    app.handle({Gesture::Kind::edit, text});
  }

  std::vector<Draft> drafts() { return list_drafts(all_editors().at(0), app.profile()); }

  // As a kill would leave them, a second from now.
  std::vector<Level> kept_levels() {
    run(1);
    std::vector<Level> levels;
    const Draft latest = drafts().at(0);
    for (const Page& page : latest.pages) levels.push_back(level_on(page));
    return levels;
  }
  std::string kept_bricks() { return rows_of(kept_levels().at(0).bricks); }

  std::string own_file(const std::string& name) {
    return scratch.path("data/broadside/levels/" + name);
  }
};

}  // namespace broadside::editors
