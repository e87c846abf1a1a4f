// Is a pupil graded on what they know, and on nothing else?
#include "contents.h"
#include "games/all_games.h"
#include "pupil.h"
#include "study/likeness.h"
#include "survey.h"

namespace broadside::survey {
namespace {

constexpr double kLeastKnownShare = 0.99;
constexpr double kChance = 0.25;
// A guesser needs no game, so it is given this many times as many sittings.
constexpr int kGuesserFactor = 20;

struct Marks {
  int asked = 0;
  int right = 0;

  void add(bool is_right) {
    ++asked;
    right += is_right ? 1 : 0;
  }
  double share() const { return 1.0 * right / asked; }
  // Within four standard errors.
  bool is_chance() const {
    return std::abs(share() - kChance) <= 4 * std::sqrt(kChance * (1 - kChance) / asked);
  }
};

Setup study_setup(const std::vector<Content>& decks, int index) {
  return {.mode = "study",
          .seed = static_cast<std::uint64_t>(index) + 1,
          .options = {{"cards", "20"},
                      {"field", index % 2 == 0 ? "tall" : "wide"},
                      {"burst", index % 4 < 2 ? "long" : "short"}},
          .content = decks[index % decks.size()]};
}

bool survey_hands(const GameKind& kind, const std::vector<Content>& decks, int sittings,
                  Pupil::Means means, bool knows) {
  Marks marks;
  int retries = 0;
  for (int index = 0; index < sittings; ++index) {
    Match match(kind, study_setup(decks, index));
    Pupil pupil(match, means, knows, match.setup().seed);
    while (!match.is_over() && match.tick() < ticks_in(3600)) match.step(pupil.play());
    if (!match.is_over()) throw Error("sitting {} did not end in an hour", index + 1);
    for (const study::Attempt& attempt :
         dynamic_cast<const study::Quiz&>(match.game()).attempts()) {
      marks.add(attempt.is_right);
    }
    retries += pupil.retries();
  }
  constexpr std::array kMeans{"a finger", "a mouse", "the digits", "the arrows"};
  fmt::print("| {}, by {} | {} | {:.1f}% | {:.1f}% |\n", knows ? "Knows" : "Guesses",
             kMeans[static_cast<int>(means)], marks.asked, 100 * marks.share(),
             100.0 * retries / marks.asked);
  return knows ? marks.share() >= kLeastKnownShare : marks.is_chance();
}

// It takes the answer that it rates highest, and the first of those that tie.
struct Guesser {
  const char* name;
  double (*rate)(const std::vector<std::string>& answers, int index);
};

double length_at(const std::vector<std::string>& answers, int index) {
  return study::length_of(answers[index]);
}

double oddness(const std::vector<std::string>& answers, int index) {
  double apart = 0;
  for (const std::string& other : answers) {
    apart += std::abs(study::length_of(other) - length_at(answers, index));
    apart += study::shape_of(other) == study::shape_of(answers[index]) ? 0 : 10;
  }
  return apart;
}

constexpr std::array<Guesser, 6> kGuessers{{
    {"the first", [](const auto& /*answers*/, int index) { return -1.0 * index; }},
    {"the last", [](const auto& /*answers*/, int index) { return 1.0 * index; }},
    {"the longest", length_at},
    {"the shortest", [](const auto& answers, int index) { return -length_at(answers, index); }},
    {"the odd one", oddness},
    {"the most usual", [](const auto& answers, int index) { return -oddness(answers, index); }},
}};

bool survey_guessers(const std::vector<Content>& decks, int sittings) {
  std::array<Marks, kGuessers.size()> marks;
  for (int index = 0; index < sittings; ++index) {
    Setup setup = study_setup(decks, index);
    words::deal_if_deck(setup);
    words::Drill drill(study::read_sitting(*setup.content.text), setup.seed);
    for (; drill.remaining() > 0; drill.answer(drill.coming().right)) {
      const words::Turn& turn = drill.coming();
      for (std::size_t which = 0; which < kGuessers.size(); ++which) {
        const auto rate = [&](int at) { return kGuessers[which].rate(turn.answers, at); };
        int best = 0;
        for (int at = 1; at < std::ssize(turn.answers); ++at) {
          best = rate(at) > rate(best) ? at : best;
        }
        marks[which].add(best == turn.right);
      }
    }
  }
  for (std::size_t which = 0; which < kGuessers.size(); ++which) {
    fmt::print("| Takes {} | {} | {:.1f}% | |\n", kGuessers[which].name, marks[which].asked,
               100 * marks[which].share());
  }
  return std::all_of(marks.begin(), marks.end(), std::mem_fn(&Marks::is_chance));
}

}  // namespace

int survey_study(int sittings) {
  fmt::print("| Stand-in | Answers | Graded right | Had to press again |\n|---|---|---|---|\n");
  const Games all = all_games();
  const GameKind& kind = *find_game(all, "words");
  const std::vector<Content> decks = bundled_contents(kind, "study");
  bool holds = true;
  using Means = Pupil::Means;
  for (const Means means : {Means::finger, Means::mouse, Means::digits, Means::arrows}) {
    holds = survey_hands(kind, decks, sittings, means, true) && holds;
  }
  holds = survey_hands(kind, decks, sittings, Means::finger, false) && holds;
  return survey_guessers(decks, kGuesserFactor * sittings) && holds ? 0 : 1;
}

}  // namespace broadside::survey
