#include "profile/results/reviews.h"

#include "core/json/json_writer.h"
#include "core/text/csv.h"
#include "core/text/date.h"
#include "profile/journal.h"
#include "study/sitting.h"

namespace broadside {
namespace {

constexpr int kReviewFormat = 1;
constexpr int kLastDay = 2'932'896;  // of the year 9999

Journal reviews_journal(const Profile& profile) {
  return {profile, "reviews.jsonl"};
}

const study::Quiz* quiz_of(const Session& session) {
  return dynamic_cast<const study::Quiz*>(&session.match().game());
}

// Calls `visit(review, memory)`.
template <class Visit>
void for_each_memory(const std::vector<Review>& reviews, Visit visit) {
  study::Schedule schedule;
  for (const Review& review : reviews) {
    schedule.note(review.card, review.day, review.is_right);
    visit(review, *schedule.memory_of(review.card));
  }
}

}  // namespace

void Review::fields(Fields& entry) {
  entry.format(kReviewFormat);
  entry.text("prompt", card.prompt);
  entry.text("answer", card.answer);
  entry.flag("right", is_right);
  entry.total("time", time, 0, Fields::kMaxTotal);
  entry.integer("day", day, 0, kLastDay);
}

std::vector<Review> read_reviews(const Profile& profile) {
  std::vector<Review> reviews;
  reviews_journal(profile).read<Review>(
      [&](Review review) { reviews.push_back(std::move(review)); });
  return reviews;
}

study::Schedule schedule_of(const std::vector<Review>& reviews) {
  study::Schedule schedule;
  for (const Review& review : reviews) schedule.note(review.card, review.day, review.is_right);
  return schedule;
}

std::string reviews_as_csv(const std::vector<Review>& reviews) {
  std::string csv =
      std::string(kCsvStart) + "date,prompt,answer,right,stability,difficulty,due\r\n";
  for_each_memory(reviews, [&](const Review& review, const study::Memory& memory) {
    csv += fmt::format("{},{},{},{:d},{:.2f},{:.2f},{}\r\n", day_text(review.day),
                       csv_cell(review.card.prompt), csv_cell(review.card.answer), review.is_right,
                       memory.stability, memory.difficulty, day_text(memory.due_day()));
  });
  return csv;
}

std::string reviews_as_json(const std::vector<Review>& reviews) {
  return print_object([&](JsonWriter& out) {
    out.open_list("reviews");
    for_each_memory(reviews, [&](const Review& review, const study::Memory& memory) {
      out.open_object("");
      out.text("date", day_text(review.day));
      out.whole("time", review.time);
      out.text("prompt", review.card.prompt);
      out.text("answer", review.card.answer);
      out.flag("right", review.is_right);
      out.number("stability", memory.stability);
      out.number("difficulty", memory.difficulty);
      out.text("due", day_text(memory.due_day()));
      out.close();
    });
    out.close();
  });
}

ReviewKeeper::ReviewKeeper(const Session& session) {
  if (const study::Quiz* quiz = quiz_of(session)) attempts_seen_ = quiz->attempts().size();
}

bool ReviewKeeper::follow(const Session& session, const Profile& profile) {
  const study::Quiz* quiz = quiz_of(session);
  if (quiz == nullptr || quiz->attempts().size() == attempts_seen_) return false;
  const std::vector<study::Attempt>& attempts = quiz->attempts();
  attempts_seen_ = attempts.size();
  const study::Attempt& latest = attempts.back();
  const bool is_first = std::none_of(
      attempts.begin(), attempts.end() - 1,
      [&](const study::Attempt& earlier) { return earlier.question == latest.question; });
  if (is_first && !session.assists().is_assisted) {
    const std::time_t now = profile.host.now();
    const Review review{quiz->sitting().questions[latest.question].card, latest.is_right, now,
                        local_day(now)};
    reviews_journal(profile).append(review);
  }
  return true;
}

}  // namespace broadside
