// Reading a text, and stepping the rules.
#include "core/ticks.h"
#include "support.h"

namespace broadside {
namespace {

const std::vector<std::string_view> kRussian{"море ", "луна, ",  "корабль ",
                                             "и ",    "плывёт ", "домой. "};
const std::vector<std::string_view> kChinese{"月亮", "照着", "大海，", "小船",
                                             "慢慢", "回到", "的",     "港口。"};

// From a file's bytes to a game that is ready for its first tick. Arcade rules keep every word.
void text_ready(benchmark::State& state, const std::vector<std::string_view>& vocabulary,
                std::string_view line_end) {
  const std::string text = make_text(vocabulary, state.range(0) * 1'000'000, line_end);
  const std::string mode = state.range(1) == 1 ? "arcade" : "classic";
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(start_match("words", mode, 1, text).tick());
  }
}

// The autoplayer's inputs are noted first, so that only the rules are timed.
void ticks(benchmark::State& state, const char* game, const std::string& mode) {
  const std::string book = state.range(0) > 0 ? make_text(kEnglishText, state.range(0) * 1000) : "";
  Match match = start_match(game, mode, 1, book);
  std::vector<Input> inputs;
  while (!match.is_over() && match.tick() < ticks_in(600)) {
    inputs.push_back(match.game().autoplay());
    match.step(inputs.back());
  }
  while (state.KeepRunningBatch(std::ssize(inputs))) {
    state.PauseTiming();
    match = Match(match.kind(), match.setup());
    state.ResumeTiming();
    for (const Input& input : inputs) match.step(input);
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(state.iterations()));
}

void in_megabytes(benchmark::internal::Benchmark* family) {
  family->ArgNames({"MB", "all_words"})
      ->ArgsProduct({{1, 10}, {0, 1}})
      ->Unit(benchmark::kMillisecond);
}

void with_all_words(benchmark::internal::Benchmark* family) {
  family->ArgNames({"MB", "all_words"})->ArgsProduct({{1, 10}, {1}})->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(text_ready, english, kEnglishText, "\n")->Apply(in_megabytes);
BENCHMARK_CAPTURE(text_ready, english_one_line, kEnglishText, " ")->Apply(in_megabytes);
BENCHMARK_CAPTURE(text_ready, russian, kRussian, "\n")->Apply(in_megabytes);
BENCHMARK_CAPTURE(text_ready, chinese, kChinese, "\n")->Apply(in_megabytes);
BENCHMARK_CAPTURE(text_ready, one_giant_word, {"ahoy"}, "")->Apply(with_all_words);
BENCHMARK_CAPTURE(text_ready, mostly_punctuation, {"?!... -- (* "}, "a")->Apply(with_all_words);

BENCHMARK_CAPTURE(ticks, words_classic, "words", "classic")
    ->ArgName("book_kB")
    ->Arg(10)
    ->Arg(10'000);
BENCHMARK_CAPTURE(ticks, words_arcade, "words", "arcade")->ArgName("book_kB")->Arg(10)->Arg(10'000);
BENCHMARK_CAPTURE(ticks, brickout_classic, "brickout", "classic")->Arg(0);
BENCHMARK_CAPTURE(ticks, brickout_arcade, "brickout", "arcade")->Arg(0);

}  // namespace
}  // namespace broadside
