// Best scores: the three best on each content, for each way of playing it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "profile/journal.h"
#include "profile/results/content_key.h"
#include "replay/session.h"

namespace broadside {

struct Score {
  ContentKey key;
  std::string title;
  std::string variant;  // every setting that changes the difficulty: "easy, speed 0.5"
  std::string unit;     // "score" or "clicks"
  bool fewest_wins = false;
  std::int64_t result = 0;
  int date = 0;                      // in UTC, as 20261225
  std::string recording;             // the path that its replay had
  std::optional<std::int64_t> time;  // in seconds since 1970; the first release stored none
  std::string name;                  // of whoever made it; it may be empty

  // As the session stands now.
  static Score of(const Session& session, std::time_t now);
  bool is_rival_of(const Score& other) const {
    return key == other.key && variant == other.variant;
  }
  bool beats(const Score& other) const {
    return fewest_wins ? result < other.result : result > other.result;
  }
  void fields(Fields& entry);
};

class Scores {
 public:
  static constexpr int kPlaces = 3;

  // Reads the file afresh, since another running copy may have added to it.
  explicit Scores(const Profile& profile);

  // Rivals stand together, the best first.
  std::vector<Score> all() const;
  // False if some entries could not be read.
  bool is_whole() const { return is_whole_; }
  std::optional<std::int64_t> best_rival(const Score& score) const;
  // Whether the same content has scores under these rules with other settings.
  bool has_other_tables(const Score& score) const;

  // Its place from 1, or nothing if it earns none; only then is it not stored.
  std::optional<int> enter(Score score);

 private:
  std::optional<int> rank(const Score& score);

  Journal journal_;
  std::vector<std::vector<Score>> tables_;  // in the order in which they were begun
  std::map<std::string, std::size_t> table_indices_;
  bool is_whole_;
};

// Any score that these had pushed out of its table comes back.
void delete_scores(const std::vector<Score>& scores, const Profile& profile);
void restore_scores(std::vector<Score> scores, const Profile& profile);
// It keeps its place among equal results. Throws an Error if the file cannot be written.
void rename_score(const Score& score, const std::string& name, const Profile& profile);

}  // namespace broadside
