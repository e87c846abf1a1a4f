// A class's recordings, each verified, as results by pupil and by card. docs/class.md has the
// rules.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "replay/recording.h"
#include "study/sitting.h"

namespace broadside {

struct AnswerCounts {
  int asked = 0;  // a card that was missed is asked again
  int right = 0;
  int asked_first = 0;  // these two take only a card's first answer in a sitting
  int right_first = 0;

  void add(const AnswerCounts& more);
};

// One file. If it is not verified, it has no counts, and only its names are known.
struct PupilResult {
  std::string file;
  std::string name;  // as the pupil typed it; it may be empty
  std::string deck;
  std::string failure;  // empty if it is verified
  bool is_sitting = false;
  bool is_finished = false;
  bool is_assisted = false;
  bool is_repeated = false;  // another file holds all of it
  bool shares_name = false;  // with another sitting
  int cards = 0;             // in the sitting, whether they were asked or not
  AnswerCounts answers;
  std::vector<study::Flashcard> missed;  // at the first try, in the order in which they were asked

  bool is_verified() const { return failure.empty(); }
  bool is_counted() const { return is_verified() && is_sitting && !is_repeated; }
};

struct CardResult {
  study::Flashcard card;
  AnswerCounts answers;
};

class ClassResults {
 public:
  // Plays it again. Whatever is wrong with the file goes in its result, and is not thrown.
  void add(const Games& games, File file);
  void add_unreadable(std::string file, std::string_view failure);

  // In the order in which they were added.
  std::vector<PupilResult> pupils() const;
  // Those that the counted sittings asked, the lowest share of right answers first.
  std::vector<CardResult> cards() const;

 private:
  struct Entry {
    PupilResult pupil;
    std::vector<CardResult> cards;
    std::vector<std::uint64_t> seals;  // of each checkpoint, from the start of the game

    void read(const Recording& recording);
    void count(const study::Quiz& quiz);
    bool holds_all_of(const Entry& other) const;
  };

  std::vector<Entry> entries_;
};

}  // namespace broadside
