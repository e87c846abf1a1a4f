#include "profile/scores.h"

#include "core/strings.h"

namespace broadside {
namespace {

std::string variant_of(Session& session) {
  const Match& match = session.match();
  std::string variant = match.game().summary().variant;
  const auto add = [&](const std::string& part) {
    variant += (variant.empty() ? "" : ", ") + part;
  };
  for (const Option& option : match.mode().options) {
    // Tables that were stored before an option existed do not name it.
    const std::string_view unnamed = option.if_absent.empty() ? option.fallback : option.if_absent;
    const std::string& value = match.setup().options.find(option.name)->second;
    if (!option.label.empty() && value != unnamed) add(fmt::format("{} {}", option.name, value));
  }
  if (match.setup().level != 1) {
    add(fmt::format("from {} {}", ascii_lowercase(match.kind().level_word), match.setup().level));
  }
  const double speed = session.assists().slowest;
  if (speed != 0 && speed != 1) add(fmt::format("speed {:.3g}", speed));
  return variant;
}

}  // namespace

Score Score::of(Session& session, int date) {
  const Match& match = session.match();
  const Summary::Tally ranked = match.game().summary().tallies.front();
  return {.key = ContentKey::of(match.kind(), match.setup()),
          .title = match.setup().content.title,
          .variant = variant_of(session),
          .unit = std::string(ranked.name),
          .fewest_wins = match.kind().fewest_wins,
          .result = ranked.value,
          .date = date,
          .recording = session.path()};
}

void Score::fields(Fields& entry) {
  key.fields(entry);
  entry.text("title", title);
  entry.text("variant", variant);
  entry.text("unit", unit);
  entry.flag("fewest_wins", fewest_wins);
  entry.total("result", result, 0, Fields::kMaxTotal);
  entry.integer("date", date);
  entry.text("recording", recording);
}

Scores::Scores(const Profile& profile)
    : journal_(profile, profile.host.data_folder() + "/scores.jsonl") {
  is_whole_ = journal_.read([this](Fields& in) {
    Score score;
    score.fields(in);
    rank(score);
  });
}

std::optional<std::int64_t> Scores::best_rival(const Score& score) const {
  for (const Score& other : scores_) {
    if (other.is_rival_of(score)) return other.result;
  }
  return std::nullopt;
}

std::optional<int> Scores::enter(Score score) {
  const std::optional<int> place = rank(score);
  if (place) journal_.append([&](Fields& out) { score.fields(out); });
  return place;
}

// Of equal results, the earlier keeps its place.
std::optional<int> Scores::rank(const Score& score) {
  const auto is_rival = [&](const Score& other) { return other.is_rival_of(score); };
  const auto first = std::find_if(scores_.begin(), scores_.end(), is_rival);
  const auto last = std::find_if_not(first, scores_.end(), is_rival);
  const auto beaten =
      std::find_if(first, last, [&](const Score& other) { return score.beats(other); });
  const auto start = first - scores_.begin();
  const auto place = static_cast<int>(beaten - first);
  const bool is_full = last - first == kPlaces;
  if (place == kPlaces) return std::nullopt;
  scores_.insert(beaten, score);
  if (is_full) scores_.erase(scores_.begin() + start + kPlaces);
  return place + 1;
}

}  // namespace broadside
