// Word Breaker's study rules.
#include <nlohmann/json.hpp>

#include "core/json/fields_json.h"
#include "replay/bot.h"
#include "replay/verify.h"
#include "support/errors.h"
#include "words/sittings.h"

namespace broadside::words {
namespace {

Match numbered_match(int cards, Options options = {}) {
  return {game_named("words"), setup_of_sitting(numbered_sitting(cards), std::move(options))};
}

// Two fields, each with its slugs for short and for long answers.
std::vector<Match> every_board() {
  std::vector<Match> matches;
  for (const char* field : {"wide", "tall"}) {
    for (const char* answer : {"sea", "the open sea at night"}) {
      const study::Sitting sitting{"", {{{"mar", answer}, {"x", "y", "z"}}}};
      matches.emplace_back(game_named("words"), setup_of_sitting(sitting, {{"field", field}}));
    }
  }
  return matches;
}

// `choose(match, index)` must fire at that answer, and the ball must land on it.
template <class Choose>
void expect_every_answer_is_reached(Choose choose) {
  for (int index = 0; index < 4; ++index) {
    for (Match& match : every_board()) {
      const StudyWords& game = study_in(match);
      const Rect slug = game.slugs()[index].box;
      choose(match, index);
      ASSERT_EQ(game.attempts().size(), 1);
      EXPECT_EQ(game.turn().chosen, index);
      EXPECT_EQ(game.attempts()[0].is_right, index == game.turn().right);
      hold(match, {.aim = 0}, StudyWords::kFlightTicks);
      EXPECT_TRUE(slug.contains(see(game).balls.at(0).circle.center));
    }
  }
}

Input any_study_input(Random& random) {
  Input input;
  if (random.chance(0.3)) input.aim = random.below(801);
  if (random.chance(0.2)) input.move = random.below(3) - 1;
  if (random.chance(0.1)) input.lift = random.below(3) - 1;
  input.action = random.chance(0.1);
  if (random.chance(0.05)) input.typed = static_cast<char>('0' + random.below(7));
  if (random.chance(0.05)) input.click = Spot{random.below(801), random.below(601)};
  return input;
}

TEST(StudyRules, ADigitChooses) {
  expect_every_answer_is_reached(
      [](Match& match, int index) { match.step({.typed = static_cast<char>('1' + index)}); });
}

TEST(StudyRules, AClickChoosesWhateverIsAimedAt) {
  expect_every_answer_is_reached([](Match& match, int index) {
    match.step({.aim = 0, .click = Spot::nearest(study_in(match).slugs()[index].box.center())});
  });
}

TEST(StudyRules, ArrowsStepAndActionFires) {
  expect_every_answer_is_reached([](Match& match, int index) {
    for (int step = 0; step <= index; ++step) {
      hold(match, {.move = 1}, 40);
      match.step({});
    }
    match.step({.action = true});
  });
}

TEST(StudyRules, AMouseAimsAtTheSlugThatItIsOver) {
  expect_every_answer_is_reached([](Match& match, int index) {
    const Vec corner = study_in(match).slugs()[index].box.top_left() + Vec{8, 8};
    match.step({.aim = Spot::nearest({match.look().aim_of(corner), 0}).x, .action = true});
  });
}

TEST(StudyRules, NothingIsAnsweredByWaitingOrByAShotWithNoAim) {
  Match match = numbered_match(2);
  hold(match, {}, ticks_in(600));
  match.step({.action = true});
  EXPECT_EQ(count_of(StudyEvent::not_aimed, match.events()), 1);
  EXPECT_TRUE(study_in(match).attempts().empty());
}

TEST(StudyRules, AMissedCardComesBackAfterThreeOthers) {
  Match match = numbered_match(6);
  give_answer(match, false);
  for (int card = 0; card < 6; ++card) give_answer(match, true);
  std::vector<int> asked;
  for (const study::Attempt& attempt : study_in(match).attempts()) {
    asked.push_back(attempt.question);
  }
  EXPECT_EQ(asked, (std::vector{0, 1, 2, 3, 0, 4, 5}));
  wait_for_phase(match, StudyPhase::done);
  const Summary summary = match.game().summary();
  EXPECT_EQ(match.game().status(), Status::won);
  EXPECT_EQ(summary.tallies.at(1).value, 7);
  EXPECT_EQ(summary.tallies.at(2).value, 6);
  EXPECT_EQ(match.look().hud({}, {}, {}).card->passage, "To look at again:\nq0 — a0");
}

TEST(StudyRules, TheRightPairStaysUntilAnotherPress) {
  Match match = numbered_match(2);
  const Spot wrong =
      Spot::nearest(study_in(match).slugs()[(study_in(match).turn().right + 1) % 4].mark);
  hold(match, {.aim = wrong.x, .action = true}, ticks_in(60));
  EXPECT_EQ(match.look().message(), "Wrong: q0 = a0");
  match.step({});
  match.step({.action = true});
  EXPECT_EQ(match.game().offer().prompt, "q1");
}

TEST(StudyRules, DrummingThroughABurstAnswersNothing) {
  for (const Input press :
       {Input{.aim = 400, .action = true}, Input{.click = Spot{100, 200}}, Input{.typed = '1'}}) {
    Match match = numbered_match(2);
    give_answer(match, true);
    while (study_in(match).phase() != StudyPhase::asking ||
           study_in(match).phase_ticks() < ticks_in(1.5)) {
      match.step(press);
      hold(match, {}, ticks_in(0.25));
      ASSERT_EQ(study_in(match).attempts().size(), 1);
    }
    hold(match, {}, ticks_in(0.25));
    match.step(press);
    EXPECT_EQ(study_in(match).attempts().size(), 2);
  }
}

// Of each burst in a streak, with the paddle kept in a corner.
std::vector<int> burst_lengths(const std::string& option) {
  Match match = numbered_match(kTopStreak, {{"burst", option}, {"field", "tall"}});
  std::vector<int> lengths;
  while (!match.is_over()) {
    give_answer(match, true);
    for (lengths.push_back(0); study_in(match).phase() == StudyPhase::bursting; ++lengths.back()) {
      match.step({.aim = 0});
      EXPECT_EQ(count_of(court::EventType::ball_lost, match.events()), 0);
    }
  }
  return lengths;
}

TEST(StudyRules, BurstsGrowWithTheStreakAndCostNothing) {
  const std::vector<int> lengths = burst_lengths("long");
  EXPECT_EQ(lengths.front(), ticks_in(2.5));
  EXPECT_GE(lengths.back(), ticks_in(5.25));
  for (const int ticks : burst_lengths("short")) EXPECT_LT(ticks, ticks_in(1.5));
}

TEST(StudyRules, TheBoardDoesNotShowWhichAnswerIsRight) {
  Match match = numbered_match(1);
  for (const Seen::Brick& brick : see(match.game()).bricks) EXPECT_EQ(brick.word, "");
  give_answer(match, true);
  const std::vector<Seen::Brick> bricks = see(match.game()).bricks;
  EXPECT_TRUE(std::any_of(bricks.begin(), bricks.end(),
                          [](const auto& brick) { return brick.word == "a0"; }));
}

TEST(StudyRules, ADeckIsDealtByTheSeedAndASittingIsLeftAlone) {
  auto setup = setup_for("words", "study", 4);
  setup.options["cards"] = "7";
  const Match match(game_named("words"), setup);
  EXPECT_EQ(study_in(match).sitting().questions.size(), 7);
  EXPECT_EQ(*Match(game_named("words"), setup).setup().content.text, *match.setup().content.text);
  ++setup.seed;
  EXPECT_NE(*Match(game_named("words"), setup).setup().content.text, *match.setup().content.text);
  EXPECT_EQ(study_in(numbered_match(9, {{"cards", "2"}})).sitting().questions.size(), 9);
}

TEST(StudyRules, TheAutoplayerFinishesOnEveryBoard) {
  for (int seed = 0; seed < 6; ++seed) {
    auto setup = setup_for("words", "study", seed);
    setup.options["field"] = seed % 2 == 0 ? "tall" : "wide";
    Match match(game_named("words"), setup);
    autoplay(match);
    EXPECT_EQ(match.game().status(), Status::won);
    EXPECT_EQ(study_in(match).attempts().size(), 20);
  }
}

TEST(StudyRules, AStateLoadedAtAnyTickPlaysOnAlike) {
  for (int seed = 0; seed < 6; ++seed) {
    const auto setup =
        setup_of_sitting(numbered_sitting(12), {{"field", seed % 2 == 0 ? "tall" : "wide"}}, seed);
    Match match(game_named("words"), setup);
    Match copy(game_named("words"), setup);
    Random random(seed);
    while (!match.is_over() && match.tick() < ticks_in(120)) {
      const Input any = any_study_input(random);
      for (int left = 1 + random.below(70); left > 0 && !match.is_over(); --left) {
        // Only the autoplayer's streaks reach the later bursts.
        const Input input = seed < 2 ? match.game().autoplay() : any;
        match.step(input);
        copy.step(input);
      }
      ASSERT_EQ(copy.hash(), match.hash()) << "seed " << seed << ", tick " << match.tick();
      copy = Match(game_named("words"), setup);
      parse_fields(print_fields([&](Fields& state) { match.fields(state); }),
                   [&](Fields& state) { copy.fields(state); });
    }
    EXPECT_GT(study_in(match).attempts().size(), 10);
  }
}

TEST(StudyRules, AnImpossibleStateIsRefused) {
  const auto refused = [](std::string_view part, const Json& changes) {
    Match match = numbered_match(1);
    const auto listing = [&](Fields& state) { match.fields(state); };
    Json state = save_fields(listing);
    state.update(changes);
    return fails_with(part, [&] { load_fields(state, listing); });
  };
  EXPECT_TRUE(refused("not on offer", {{"choices", "5"}}));
  EXPECT_TRUE(refused("no question", {{"phase", 3}}));
  EXPECT_TRUE(refused("no answer", {{"glides", true}}));
}

TEST(StudyRules, ASittingIsSavedFromItsFirstAnswerAndVerifies) {
  const Scratch scratch;
  desktop::Disk disk;
  const std::string path = scratch.path("sitting.broadside");
  {
    Session session(game_named("words"), setup_of_sitting(numbered_sitting(3)));
    session.record_to(disk, path);
    session.step({.move = 1});
    EXPECT_FALSE(session.has_begun());
    session.step(
        {.typed = static_cast<char>('1' + (study_in(session.match()).turn().right + 1) % 4)});
    EXPECT_TRUE(session.has_begun());
    session.save();
  }
  Session resumed = Session::resume(test_games(), path, disk, disk);
  while (!resumed.match().is_over()) resumed.step(resumed.match().game().autoplay());
  const Verdict verdict = verify(Recording(test_games(), disk.read_file(path, 1 << 20)));
  EXPECT_TRUE(verdict.is_whole_and_unaided);
  EXPECT_TRUE(mentions(verdict.json, R"("asked":4,"right":3)"));
}

TEST(StudyBots, ChooseTakesAnAnswerAndActionGoesOn) {
  Bot bot(Session(game_named("words"), setup_of_sitting(numbered_sitting(3), {{"field", "tall"}})));
  EXPECT_TRUE(mentions(bot.answer(R"({"choose":4})"), "from 0 to 3"));
  Json seen = parse_json(bot.answer(R"({"ticks":0})"));
  EXPECT_EQ(seen["field"], Json({380, 545}));
  EXPECT_EQ(seen["prompt"], "q0");
  for (int line = 0; line < 500 && seen["status"] != "won"; ++line) {
    // Its first answer is wrong.
    const std::string wanted =
        seen["asked"] == 0 ? "x" : "a" + seen["prompt"].get<std::string>().substr(1);
    Json order{{"action", true}, {"ticks", 10}};
    for (std::size_t at = 0; at < seen["choices"].size(); ++at) {
      if (seen["choices"][at]["label"] == wanted) order["choose"] = at;
    }
    seen = parse_json(bot.answer(order.dump()));
  }
  EXPECT_EQ(seen["status"], "won");
  EXPECT_EQ(seen["asked"], 4);
  EXPECT_EQ(seen["right"], 3);
}

TEST(StudyBots, OtherGamesOfferNothing) {
  Bot bot(Session(game_named("pirates"), setup_for("pirates", "classic", 1)));
  const Json seen = parse_json(bot.answer(R"({"choose":0})"));
  EXPECT_EQ(seen["tick"], 1);
  EXPECT_EQ(seen["field"], Json({800, 600}));
  EXPECT_EQ(seen["prompt"], "");
  EXPECT_EQ(seen["choices"], Json::array());
}

}  // namespace
}  // namespace broadside::words
