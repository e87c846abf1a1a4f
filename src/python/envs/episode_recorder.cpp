#include "python/envs/episode_recorder.h"

#include <utility>

#include "desktop/os/output_checks.h"
#include "python/envs/keywords.h"
#include "replay/session.h"

namespace broadside::python {

EpisodeRecorder::EpisodeRecorder(std::string path) : path_(std::move(path)) {
  desktop::Disk disk;
  desktop::require_recordable(path_, "record", games(), disk);
}

void EpisodeRecorder::go_on_from(std::vector<HeldInput> inputs) {
  inputs_ = std::move(inputs);
  is_written_ = inputs_.empty();
}

void EpisodeRecorder::note(const Input& input) {
  if (inputs_.empty() || inputs_.back().input != input) inputs_.push_back({0, input});
  ++inputs_.back().ticks;
  is_written_ = false;
}

void EpisodeRecorder::write(const GameKind& kind, const Setup& setup) {
  if (std::exchange(is_written_, true)) return;
  const std::string path = path_for(setup.seed);
  desktop::Disk disk;
  desktop::require_recordable(path, "record", games(), disk);
  Session session(kind, setup);
  session.mark_assisted();
  session.record_to(disk, path);
  for (const HeldInput& held : inputs_) {
    for (int tick = 0; tick < held.ticks; ++tick) session.step(held.input);
  }
  session.save_anyway();
  if (const std::string trouble = session.take_trouble(); !trouble.empty()) {
    throw Error("{}", trouble);
  }
}

std::string EpisodeRecorder::path_for(std::uint64_t seed) const {
  constexpr std::string_view kSeed = "{seed}";
  std::string path = path_;
  const std::size_t at = path.rfind(kSeed);
  return at == std::string::npos ? path : path.replace(at, kSeed.size(), std::to_string(seed));
}

}  // namespace broadside::python
