// A menu with a list of any length, which can be searched.
#pragma once

#include <string>
#include <vector>

#include "shell/screens/parts/menu.h"

namespace broadside::shell {

// Only a stretch of the entries is laid out, and it grows as the player scrolls.
class List : public Menu {
 protected:
  // `stretch` is how many entries are added at a time.
  List(App& app, int stretch) : Menu(app), stretch_(stretch) {}

  // What a search looks through; nothing for an entry that a filter leaves out.
  virtual std::optional<std::string> words_of(int index) const = 0;
  virtual Widget entry(const Kit& kit, int index) = 0;
  // Equals stay in the order of their indices.
  virtual bool comes_before(int /*index*/, int /*other*/) const { return false; }

  // Call it whenever the entries or a filter change.
  void list_entries(int count);
  // The same, and goes back to the first of them.
  void list_from_top();
  // Lays out the stretch around that entry.
  void start_near(int index) { first_ = std::max(0, index - stretch_ / 2); }
  // The indices that the search and the filters let through.
  const std::vector<int>& found() const { return found_; }
  bool matches_search(std::string_view words) const;

  Widget search_box(const Kit& kit);
  // `holder` is a column or a grid, with no children yet.
  Widget entries(const Kit& kit, Widget holder);
  // After the screen is laid out.
  void grow_to_fill(const Layout& layout);

 private:
  int stretch_;
  int count_ = 0;
  std::string search_;
  std::vector<std::string> terms_;
  std::vector<int> found_;
  int first_ = 0;  // among those found
  int shown_ = stretch_;
};

}  // namespace broadside::shell
