#include "shell/screens/study/own_sittings.h"

#include <algorithm>
#include <set>

#include "replay/class/naming.h"
#include "shell/screens/screens.h"
#include "study/sitting.h"

namespace broadside::shell {
namespace {

// Enough for a class that shares one device.
constexpr int kMostSittingsRead = 40;

AnswerCounts first_tries_of(const study::Quiz& quiz) {
  AnswerCounts counts;
  std::set<int> asked;
  for (const study::Attempt& attempt : quiz.attempts()) {
    if (!asked.insert(attempt.question).second) continue;
    counts.add({.asked_first = 1, .right_first = attempt.is_right ? 1 : 0});
  }
  return counts;
}

}  // namespace

std::vector<OwnSitting> list_own_sittings(App& app, const Setup& setup, const study::Deck& deck) {
  const auto is_in_deck = [&](const study::Question& question) {
    return std::find(deck.begin(), deck.end(), question.card) != deck.end();
  };
  std::vector<OwnSitting> sittings;
  int opened = 0;
  for (const SavedGame& game : list_saved_games(app.games(), app.profile())) {
    const RecordingLabel& label = game.label;
    if (label.mode != setup.mode || label.title != setup.content.title || label.is_assisted)
      continue;
    if (++opened > kMostSittingsRead) break;
    try {
      const Recording recording = open_recording(app, game.path);
      std::optional<Match> match;
      const auto* quiz =
          dynamic_cast<const study::Quiz*>(&ending_of(recording, match).match.game());
      if (quiz == nullptr) continue;
      // Two decks may have one title.
      const auto& [pupil, questions] = quiz->sitting();
      if (!std::all_of(questions.begin(), questions.end(), is_in_deck)) continue;
      sittings.push_back({game, pupil, first_tries_of(*quiz)});
    } catch (const Error&) {
      continue;  // opening it from the saved games says what is wrong with it
    }
  }
  return sittings;
}

void continue_sitting(App& app, const OwnSitting& sitting, const std::string& name) {
  const std::string& path = sitting.game.path;
  Storage& storage = app.profile().storage;
  if (sitting.pupil != name && app.profile().host.exists(path)) {
    // If another running copy has the file, going on with it says so.
    if (const std::unique_ptr<ClaimedFile> claimed = storage.claim(path)) {
      storage.replace(path, named_sitting(open_recording(app, path), name).bytes);
    }
  }
  continue_game(app, path);
}

}  // namespace broadside::shell
