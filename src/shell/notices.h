// Messages to the player, which show over any screen for a few seconds.
#pragma once

#include <deque>
#include <set>
#include <string>

#include "draw/layout/kit.h"
#include "draw/layout/ruler.h"

namespace broadside::shell {

class Notices {
 public:
  // It takes the place of the one that is showing. Any that have not shown yet wait their turn.
  void add(const std::string& message);
  // Why something that the player tried did not work. It is stale once they try another file.
  void add_refusal(const std::string& message);
  void forget_refusals();
  // For trouble that may come up again and again. No later notice cuts it short.
  void add_once(const std::string& message);

  void advance(double seconds);
  // The newest shows first.
  void draw(DisplayList& list, const Kit& kit, Ruler& ruler, const Rect& room);
  // Whether one was showing at `point`.
  bool dismiss_at(Vec point);
  bool is_empty() const { return waiting_.empty(); }
  const std::string& newest() const { return waiting_.back().message; }

 private:
  struct Notice {
    std::string message;
    double seconds_left = 0;
    bool is_refusal = false;
    bool is_told_once = false;
    bool has_shown = false;
  };

  std::deque<Notice> waiting_;
  std::set<std::string> told_;
  std::optional<Rect> shown_at_;
};

}  // namespace broadside::shell
