#include "profile/results/scores.h"

#include <algorithm>
#include <set>

#include "core/json/fields_json.h"
#include "core/text/date.h"
#include "core/text/strings.h"
#include "profile/settings.h"

namespace broadside {
namespace {

constexpr std::int64_t kYear10000 = 253'402'300'800;

Journal scores_journal(const Profile& profile) {
  return {profile, "scores.jsonl"};
}

// Two scores have the same one exactly if they are rivals.
std::string table_name(const Score& score) {
  return fmt::format("{}\n{}\n{}\n{}", score.key.game, score.key.mode, score.key.digest,
                     score.variant);
}

std::string line_of(Score score) {
  return print_fields([&](Fields& out) { score.fields(out); });
}

std::string variant_of(const Session& session) {
  const Match& match = session.match();
  const Summary summary = match.game().summary();
  std::string variant = summary.variant;
  const auto add = [&](const std::string& part) {
    variant += (variant.empty() ? "" : ", ") + part;
  };
  for (const Option& option : match.mode().options) {
    // Tables that were stored before an option existed do not name it.
    const std::string_view unnamed = option.if_absent.empty() ? option.fallback : option.if_absent;
    const std::string& value = match.setup().options.find(option.name)->second;
    if (option.label.empty() || summary.chosen.contains(option.name)) continue;
    if (value != unnamed) add(fmt::format("{} {}", option.name, value));
  }
  if (match.setup().level != 1) {
    add(fmt::format("from {} {}", ascii_lowercase(match.kind().level_words.name),
                    match.setup().level));
  }
  const double speed = session.assists().slowest;
  if (speed != 0 && speed != 1) add(fmt::format("speed {:.3g}", speed));
  return variant;
}

}  // namespace

Score Score::of(const Session& session, std::time_t now) {
  const Match& match = session.match();
  const Summary::Tally ranked = match.game().summary().tallies.front();
  return {.key = ContentKey::of(match.kind(), match.setup()),
          .title = match.setup().content.title,
          .variant = variant_of(session),
          .unit = std::string(ranked.name),
          .fewest_wins = match.kind().fewest_wins,
          .result = ranked.value,
          .date = utc_date(now),
          .recording = session.path(),
          .time = now};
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
  entry.optional_total("time", time);
  entry.require(time.value_or(0) < kYear10000, "\"time\" must be before the year 10000");
  std::optional<std::string> given = name.empty() ? std::nullopt : std::optional(name);
  entry.optional("name", given, [&](std::string& text) { entry.text("name", text); });
  name = printable(given.value_or(""), kMaxNameLength);
}

Scores::Scores(const Profile& profile) : journal_(scores_journal(profile)) {
  is_whole_ = journal_.read<Score>([this](const Score& score) { rank(score); });
}

std::vector<Score> Scores::all() const {
  std::vector<Score> scores;
  for (const auto& table : tables_) scores.insert(scores.end(), table.begin(), table.end());
  return scores;
}

std::optional<std::int64_t> Scores::best_rival(const Score& score) const {
  const auto index = table_indices_.find(table_name(score));
  if (index == table_indices_.end()) return std::nullopt;
  return tables_[index->second].front().result;
}

bool Scores::has_other_tables(const Score& score) const {
  return std::any_of(tables_.begin(), tables_.end(), [&](const std::vector<Score>& table) {
    return table.front().key == score.key && table.front().variant != score.variant;
  });
}

std::optional<int> Scores::enter(Score score) {
  const std::optional<int> place = rank(score);
  if (place) journal_.append(std::move(score));
  return place;
}

// Of equal results, the earlier keeps its place.
std::optional<int> Scores::rank(const Score& score) {
  const auto [index, is_new] = table_indices_.try_emplace(table_name(score), tables_.size());
  if (is_new) tables_.emplace_back();
  std::vector<Score>& table = tables_[index->second];
  const auto beaten = std::find_if(table.begin(), table.end(),
                                   [&](const Score& other) { return score.beats(other); });
  const auto place = static_cast<int>(beaten - table.begin());
  if (place == kPlaces) return std::nullopt;
  table.insert(beaten, score);
  if (table.size() > kPlaces) table.pop_back();
  return place + 1;
}

void delete_scores(const std::vector<Score>& scores, const Profile& profile) {
  std::set<std::string> unwanted;
  for (const Score& score : scores) unwanted.insert(line_of(score));
  scores_journal(profile).remove_where([&](Fields& in) {
    Score score;
    score.fields(in);
    return unwanted.contains(line_of(std::move(score)));
  });
}

void restore_scores(std::vector<Score> scores, const Profile& profile) {
  for (Score& score : scores) scores_journal(profile).append(std::move(score));
}

void rename_score(const Score& score, const std::string& name, const Profile& profile) {
  Score renamed = score;
  renamed.name = name;
  const std::string line = line_of(renamed);
  scores_journal(profile).rewrite([&](Fields& in) {
    Score stored;
    stored.fields(in);
    // Another running copy may have renamed it meanwhile.
    stored.name = name;
    return line_of(std::move(stored)) == line ? std::optional(line) : std::nullopt;
  });
}

}  // namespace broadside
