#include "replay/verify.h"

#include <nlohmann/json.hpp>

#include "core/text/strings.h"
#include "replay/match_json.h"

namespace broadside {
namespace {

// Whatever the order of their keys: a script may have rewritten the file.
bool says_the_same(const Json& a, const Json& b) {
  if (!a.is_structured() || a.type() != b.type()) return a == b;
  if (a.size() != b.size()) return false;
  if (a.is_array()) return std::equal(a.begin(), a.end(), b.begin(), says_the_same);
  const auto items = a.items();
  return std::all_of(items.begin(), items.end(), [&](const auto& item) {
    return b.contains(item.key()) && says_the_same(item.value(), b[item.key()]);
  });
}

// A later version may add keys to the summary, so only those that were stored are compared.
bool holds_all_of(const Json& stored, const Json& summary) {
  const auto items = stored.items();
  return stored.contains("hash") && std::all_of(items.begin(), items.end(), [&](const auto& item) {
           return summary.contains(item.key()) && says_the_same(item.value(), summary[item.key()]);
         });
}

// Returns the checkpoint's seal.
std::uint64_t check_line(const Json& line, std::uint64_t previous_seal, Match& match) {
  const Checkpoint checkpoint = read_checkpoint(line);
  for (const HeldInput& held : checkpoint.held_inputs) {
    for (int tick = 0; tick < held.ticks && !match.is_over(); ++tick) match.step(held.input);
  }
  if (checkpoint.tick != match.tick()) throw Error("the stored tick is not what the inputs give");
  if (!says_the_same(state_json(match), member(line, "state"))) {
    throw Error("the stored state is not what the inputs give");
  }
  if (!holds_all_of(member(line, "summary"), summary_json(match))) {
    throw Error("the stored result is not what the inputs give");
  }
  if (checkpoint.seal_after(previous_seal) != checkpoint.seal) {
    throw Error("the inputs or the setup are not those that were recorded");
  }
  return checkpoint.seal;
}

std::string outcome_in_words(const Match& match) {
  const NamedValue time("time", clock_time(match.tick()));
  if (!match.is_over()) return tr("unfinished after {time}", {time});
  return match.game().status() == Status::won ? tr("won after {time}", {time})
                                              : tr("lost after {time}", {time});
}

std::string in_words(const Recording& recording, const Match& match, const Assists& assists) {
  const Summary::Tally result = match.game().summary().tallies.front();
  std::string words = tr("{file} is genuine. {game}, {mode} rules: {outcome}, {tally} {number}.",
                         {{"file", isolated(printable(recording.name()))},
                          {"game", tr(match.kind().title)},
                          {"mode", tr_in("rules", match.mode().name)},
                          {"outcome", outcome_in_words(match)},
                          {"tally", tr_in("tally", result.name)},
                          {"number", result.value}});
  if (recording.is_torn()) words += ' ' + tr("The file is cut short.");
  if (assists.is_assisted) {
    words += ' ' + tr("It was assisted: a program played, or it went on from a copy.");
  }
  if (assists.slowest != 0 && assists.slowest != 1) {
    words += ' ' + tr("It was played at {speed} times the usual speed.",
                      {{"speed", tr_decimal(assists.slowest)}});
  }
  return words;
}

}  // namespace

void play_and_check(const Recording& recording, int last, Match& match) {
  if (recording.digest() != digest_of(recording.setup().content)) {
    throw Error("{}: the digest is not that of the content", recording.place(0));
  }
  std::uint64_t seal = recording.checkpoint(0).seal;
  for (int number = 1; number <= last; ++number) {
    try {
      seal = check_line(recording.line(number), seal, match);
    } catch (const Error& error) {
      throw Error("{}: {}; it first differs at tick {}", recording.place(number), error.what(),
                  match.tick());
    }
  }
}

Verdict verify(const Recording& recording) {
  Match match(recording.kind(), recording.setup());
  Verdict verdict;
  Assists assists;
  try {
    play_and_check(recording, recording.checkpoints(), match);
    assists = recording.checkpoint(recording.checkpoints()).assists;
    verdict.words = in_words(recording, match, assists);
  } catch (const Error& error) {
    verdict.failure = verdict.words = printable(error.what());
  }
  Json json = summary_json(match);
  json["verified"] = !verdict.failure;
  json["finished"] = match.is_over();
  json["torn"] = recording.is_torn();
  json["assisted"] = assists.is_assisted;
  json["speed"] = assists.slowest == 0 ? 1 : assists.slowest;
  verdict.json = print_json(json);
  verdict.is_whole_and_unaided = !verdict.failure && match.is_over() && !recording.is_torn() &&
                                 !assists.is_assisted && assists.slowest >= 1;
  return verdict;
}

}  // namespace broadside
