// What a step leaves behind for the game's look, and for progress. Nothing flows back to the rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/geometry.h"

namespace broadside {

struct Event {
  int type = 0;      // an enumerator of the game's own
  Rect area;         // where it happened
  int subject = 0;   // what it happened to, as that type of event numbers things
  int points = 0;    // won here
  int streak = 0;    // successes in a row, this one included; a sound's pitch rises with it
  std::string text;  // a piece of the content, such as a word
  int index = -1;    // which of the things in play it happened to
  int agent = -1;    // which of them did it

  template <class Type>
  Type as() const {
    return static_cast<Type>(type);
  }
  template <class Type>
  bool is(Type wanted) const {
    return as<Type>() == wanted;
  }
};

struct ClearedLevel {
  int level = 0;
  int stars = 0;  // in a game that gives them
};

class Events {
 public:
  // The reference lasts until the next event is added.
  template <class Type>
  Event& add(Type type, const Rect& area = kField) {
    return events_.emplace_back(Event{static_cast<int>(type), area});
  }
  // For rules that settle what an event came to only after it has happened.
  Event& operator[](std::size_t index) { return events_[index]; }
  std::size_t size() const { return events_.size(); }
  // For every level, the last one too.
  void note_cleared(ClearedLevel level) { cleared_ = level; }
  void clear() {
    events_.clear();
    cleared_.reset();
  }

  // In the order in which they happened.
  const std::vector<Event>& all() const { return events_; }
  const std::optional<ClearedLevel>& cleared() const { return cleared_; }

 private:
  std::vector<Event> events_;
  std::optional<ClearedLevel> cleared_;
};

}  // namespace broadside
