// The first answer to each card in each sitting, for as long as the player keeps their data.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "profile/profile.h"
#include "replay/session.h"
#include "study/schedule.h"

namespace broadside {

struct Review {
  study::Flashcard card;
  bool is_right = false;
  std::int64_t time = 0;  // seconds since 1970
  int day = 0;            // since 1970, where the player was

  void fields(Fields& entry);
};

// In the order in which they were made.
std::vector<Review> read_reviews(const Profile& profile);
study::Schedule schedule_of(const std::vector<Review>& reviews);

// Each review, with what it left of the card's memory.
std::string reviews_as_csv(const std::vector<Review>& reviews);
std::string reviews_as_json(const std::vector<Review>& reviews);

// Stores the reviews of a session as it is played. Other games, and assisted sittings, have none.
class ReviewKeeper {
 public:
  // Those that the session holds already were stored when they were made.
  explicit ReviewKeeper(const Session& session);

  // Call it after each step. Returns whether a card has just been answered.
  bool follow(const Session& session, const Profile& profile);

 private:
  std::size_t attempts_seen_ = 0;
};

}  // namespace broadside
