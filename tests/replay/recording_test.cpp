// Recordings: resuming, cutting, editing, seeking, and the committed ones.
#include "replay/recording.h"

#include <gtest/gtest.h>

#include <filesystem>

#include "core/random.h"
#include "replay/playback.h"
#include "replay/session.h"
#include "replay/verify.h"
#include "support/errors.h"
#include "support/matches.h"

namespace broadside {
namespace {

void autoplay_for(Session& session, std::int64_t ticks) {
  while (ticks-- > 0 && !session.match().is_over()) session.step(session.match().game().autoplay());
  session.save_anyway();
}

Recording parsed(const std::string& bytes) {
  return {test_games(), {"game.broadside", bytes}};
}

// With the last `from` changed.
std::string edited(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.rfind(from), from.size(), to);
}

class Recordings : public testing::Test {
 protected:
  std::string record(std::string_view game, const std::string& mode, int ticks,
                     const std::string& content = "") {
    Session session(game_named(game), setup_for(game, mode, 5, content));
    session.record_to(disk, path);
    autoplay_for(session, ticks);
    return read_bytes(path);
  }
  Session resume() { return Session::resume(test_games(), path, disk, disk); }

  Scratch scratch;
  desktop::Disk disk;
  std::string path = scratch.path("game.broadside");
};

class EveryGame : public Recordings,
                  public testing::WithParamInterface<std::tuple<const char*, const char*>> {};

TEST_P(EveryGame, StoppedAtRandomTicksAndResumedEndsAsIfPlayedStraight) {
  constexpr int kTicks = 25'000;
  const auto [game, mode] = GetParam();
  Session straight(game_named(game), setup_for(game, mode, 5));
  autoplay_for(straight, kTicks);

  record(game, mode, 0);
  Random random(7);
  for (bool is_done = false; !is_done;) {
    Session session = resume();
    autoplay_for(session,
                 std::min<std::int64_t>(1 + random.below(900), kTicks - session.match().tick()));
    is_done = session.match().tick() == kTicks || session.match().is_over();
  }
  EXPECT_EQ(resume().match().hash(), straight.match().hash());
  EXPECT_EQ(verify(parsed(read_bytes(path))).failure, std::nullopt);
}

TEST_P(EveryGame, SeeksToTheStateThatPlayingReaches) {
  const auto [game, mode] = GetParam();
  Playback played(parsed(record(game, mode, 6000)));
  Playback sought(played.recording());
  while (!played.is_at_end()) {
    for (int tick = 0; tick < 293 && !played.is_at_end(); ++tick) played.step();
    sought.seek(sought.length());
    sought.seek(played.match().tick());
    ASSERT_EQ(sought.match().hash(), played.match().hash());
  }
}

INSTANTIATE_TEST_SUITE_P(Recordings, EveryGame,
                         testing::Combine(testing::Values("words", "brickout", "pirates"),
                                          testing::Values("classic", "arcade")),
                         [](const auto& each) {
                           return fmt::format("{}_{}", std::get<0>(each.param),
                                              std::get<1>(each.param));
                         });

TEST_F(Recordings, CutAtAnyByteOpenToTheLastWholeLineAndCanBeAppendedTo) {
  record("words", "classic", 0, "hi ho");
  for (const int ticks : {100, 20}) {
    Session session = resume();
    autoplay_for(session, ticks);
  }
  const std::string whole = read_bytes(path);
  for (std::size_t size = whole.find('\n'); size <= whole.size(); ++size) {
    disk.remove(path);
    scratch.write("game.broadside", whole.substr(0, size));
    Session session = resume();
    const auto lines =
        std::count(whole.begin(), whole.begin() + std::min(size + 1, whole.size()), '\n');
    ASSERT_EQ(session.match().tick(), (std::array{0, 100, 120}[lines - 1])) << size;
    autoplay_for(session, 10);
    const Recording longer = parsed(read_bytes(path));
    ASSERT_EQ(longer.checkpoints(), lines);
    ASSERT_EQ(verify(longer).failure, std::nullopt) << size;
  }
}

TEST_F(Recordings, NeitherVerifyNorResumeAfterAnyEditAndNameTheTick) {
  const std::string whole = record("brickout", "classic", 1500);
  const std::vector<std::array<std::string, 3>> edits{
      {R"("playing","score":)", R"("playing","score":1)",
       "result is not what the inputs give; it first differs at tick 1500"},
      {R"("bricks":"1)", R"("bricks":"0)",
       "state is not what the inputs give; it first differs at tick 1500"},
      {R"("inputs":[90,0,)", R"("inputs":[90,4096,)", "differs at tick 600"},
      // Typing changes nothing in this game, and still shows.
      {R"("inputs":[90,0,)", R"("inputs":[90,2129920,)", "not those that were recorded"},
      {R"("assisted":false)", R"("assisted":true)", "tick 1500"},
      {R"("seed":5,"level")", R"("seed":6,"level")", "tick 600"},
      {R"("digest":")", R"("digest":"0)", "line 1: the digest is not that of the content"}};
  for (const auto& [from, to, expected] : edits) {
    const Verdict verdict = verify(parsed(edited(whole, from, to)));
    EXPECT_TRUE(mentions(verdict.json, "\"verified\":false"));
    EXPECT_TRUE(mentions(verdict.failure.value_or(""), expected));
    scratch.write("game.broadside", edited(whole, from, to));
    EXPECT_TRUE(fails_with(expected, [&] { resume(); }));
    EXPECT_TRUE(fails_with(expected, [&] { Session::copy_of(parsed(read_bytes(path))); }));
  }
}

TEST_F(Recordings, SayWhatIsWrongWithAFileThatCannotBeOpened) {
  const std::string whole = record("words", "classic", 700);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "not a recording"},
      {"Dear diary", "not a recording"},
      {"{\"format\":1}\n", "not a recording"},
      {edited(whole, "\"format\":1", "\"format\":2"),
       "format 2, and this Broadside reads up to format 1"},
      {edited(whole, "\"rules_version\":1", "\"rules_version\":9"), "version 9 of the rules"},
      {edited(whole, R"("game":"words","rules":"classic","rules_)",
              R"("game":"chess","rules":"classic","rules_)"),
       "chess"},
      {edited(whole, R"("lives":"3")", R"("lives":"0")"), "line 1"},
      {edited(whole, "\"page\":1", "\"page\":2"),
       "line 3: \"page\" must be a whole number from 1 to 1"},
      {edited(whole, R"("ball":{"x":)", R"("ball":{"x":-)"), "ball.x"},
      {edited(whole, R"("lives":3,"run")", R"("lives":9,"run")"), "does not match its hash"}};
  for (const auto& bad : cases) {
    scratch.write("game.broadside", bad.first);
    EXPECT_TRUE(fails_with(bad.second, [&] { Playback(parsed(bad.first)).seek(700); }));
    EXPECT_TRUE(fails_with("game.broadside", [&] { resume(); }));
    EXPECT_EQ(read_bytes(path), bad.first);
  }
}

TEST_F(Recordings, SurviveAByteOrderMarkCrlfAndBlankLines) {
  std::string saved = "\uFEFF";
  for (const char byte : record("brickout", "arcade", 1300)) {
    saved += byte == '\n' ? "\r\n\r\n" : std::string(1, byte);
  }
  EXPECT_EQ(parsed(saved).checkpoints(), 3);
  EXPECT_EQ(verify(parsed(saved)).failure, std::nullopt);
}

TEST_F(Recordings, OfVersionOneOnKidsPlayOnUnderItAndWouldNotUnderVersionTwo) {
  const std::string old =
      read_bytes(released("1.0/recordings/brickout-arcade-kids-bonuses.broadside"));
  scratch.write("game.broadside", old);
  Session session = resume();
  auto corrected = session.match().setup();
  corrected.rules_version = broadside::Setup::kNewGame;
  Session straight(game_named("brickout"), corrected);
  EXPECT_EQ(straight.match().setup().rules_version, 2);

  autoplay_for(session, 3000);
  autoplay_for(straight, session.match().tick());
  EXPECT_NE(session.match().hash(), straight.match().hash());
  const std::string longer = read_bytes(path);
  EXPECT_EQ(verify(parsed(longer)).failure, std::nullopt);
  EXPECT_TRUE(verify(parsed(edited(longer, "\"rules_version\":1", "\"rules_version\":2"))).failure);
}

TEST_F(Recordings, VerifyThoughALaterVersionHasMoreTallies) {
  const std::string whole = record("brickout", "classic", 700);
  EXPECT_EQ(verify(parsed(edited(whole, R"("lives":3,"level")", R"("level")"))).failure,
            std::nullopt);
  EXPECT_TRUE(verify(parsed(edited(whole, R"("levels")", R"("bonus":9,"levels")"))).failure);
}

TEST_F(Recordings, LeaveOutAnOptionThatMeansWhatItsAbsenceDid) {
  auto setup = setup_for("brickout", "classic", 1);
  EXPECT_TRUE(mentions(header_line({game_named("brickout"), setup}), R"("options":{},)"));
  setup.options["pace"] = "fast";
  const Recording fast = parsed(header_line({game_named("brickout"), setup}));
  EXPECT_EQ(Match(fast.kind(), fast.setup()).game().pace(), 1.5);
}

TEST_F(Recordings, AreAssistedInACopyFromTheMomentThatItIsMade) {
  const Recording original = parsed(record("brickout", "classic", 1300));
  for (const std::int64_t tick : {1, 600, 601, 1300, 9999}) {
    Session copy = Session::copy_of(original, tick);
    const std::string copy_path = scratch.path("copy.broadside");
    copy.record_to(disk, copy_path);
    copy.save();
    const Verdict verdict = verify(parsed(read_bytes(copy_path)));
    EXPECT_EQ(verdict.failure, std::nullopt);
    EXPECT_TRUE(
        mentions(verdict.json, fmt::format("\"tick\":{},", std::min<std::int64_t>(tick, 1300))));
    EXPECT_TRUE(mentions(verdict.json, "\"assisted\":true"));
    autoplay_for(copy, 700);
    EXPECT_EQ(verify(parsed(read_bytes(copy_path))).failure, std::nullopt);
  }
}

TEST_F(Recordings, AreToldOfInPlainWordsWithAllThatIsAmiss) {
  const auto verdict_on = [](const std::string& name, std::size_t cut = 0) {
    const std::string bytes = read_bytes(released("1.0/" + name + ".broadside"));
    return verify(parsed(bytes.substr(0, bytes.size() - cut)));
  };
  const std::string own = "profile/data/broadside/recordings/20261226-";
  const Verdict whole = verdict_on(own + "pirates-112");
  EXPECT_TRUE(whole.is_whole_and_unaided);
  EXPECT_TRUE(mentions(whole.words, "is genuine. Ghost Pirates, classic rules: won after"));
  EXPECT_TRUE(mentions(whole.json, R"("finished":true,"torn":false,"assisted":false,"speed":1)"));

  const std::vector<std::array<std::string, 2>> amiss{{"unfinished", R"("finished":false)"},
                                                      {"cut short", R"("torn":true)"},
                                                      {"assisted", R"("assisted":true)"},
                                                      {"0.75 times", R"("speed":0.75)"}};
  const std::array verdicts{verdict_on(own + "pirates-116"), verdict_on(own + "pirates-112", 9),
                            verdict_on("recordings/pirates-classic"),
                            verdict_on(own + "words-120")};
  for (std::size_t at = 0; at < verdicts.size(); ++at) {
    EXPECT_FALSE(verdicts[at].failure || verdicts[at].is_whole_and_unaided);
    EXPECT_TRUE(mentions(verdicts[at].words, amiss[at][0]));
    EXPECT_TRUE(mentions(verdicts[at].json, amiss[at][1]));
  }
}

TEST_F(Recordings, AreWrittenByOneRunningCopyAtATime) {
  record("brickout", "classic", 700);
  const Session first = resume();
  EXPECT_TRUE(fails_with("another copy", [&] { resume(); }));
}

TEST_F(Recordings, OfAnHourOfRestlessMousePlayStayUnderFiveMegabytes) {
  Session session(game_named("brickout"), setup_for("brickout", "arcade", 1));
  session.record_to(disk, path);
  while (session.match().tick() < ticks_in(600)) {
    Input input = session.match().game().autoplay();
    input.aim =
        std::clamp(input.aim.value_or(400), 1, 799) + static_cast<int>(session.match().tick() % 2);
    session.step(input);
    ASSERT_FALSE(session.match().is_over());
  }
  EXPECT_LT(6 * (std::filesystem::file_size(path) - read_bytes(path).find('\n')), 5'000'000);
}

}  // namespace
}  // namespace broadside
