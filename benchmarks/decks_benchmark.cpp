// From a file's bytes to a deck of the greatest size.
#include "study/deck.h"
#include "support.h"

namespace broadside {
namespace {

// `row` has a place for the card's number.
void largest_deck(benchmark::State& state, const char* preamble, const char* row) {
  File file{"deck", preamble};
  for (std::size_t card = 0; card < study::kMaxCards; ++card) {
    file.bytes += fmt::format(fmt::runtime(row), card);
  }
  desktop::Disk disk;
  const GameKind& kind = *find_game(games(), "words");
  const Reading reading = reading_for(*kind.find_mode("study"));
  while (state.KeepRunning()) benchmark::DoNotOptimize(read_content(kind, file, reading, disk));
}

BENCHMARK_CAPTURE(largest_deck, csv, "", "\"well, then {0}\",der Schlüssel {0}\r\n")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(largest_deck, typed, "", "かぎ {0} - der Schlüssel {0}\n")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(largest_deck, anki, "#separator:tab\n#html:true\n",
                  "<b>key</b> {0}\tder Schl&uuml;ssel {0}\n")
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace broadside
