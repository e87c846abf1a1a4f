// Notes an episode's inputs, and makes a recording of them afterwards. So an episode that goes
// back to an earlier state is recorded as the one game that came of it.
#pragma once

#include <string>
#include <vector>

#include "replay/recording_format.h"

namespace broadside::python {

class EpisodeRecorder {
 public:
  // "{seed}" in `path` stands for each episode's. Throws an Error if it cannot be recorded to.
  explicit EpisodeRecorder(std::string path);

  const std::vector<HeldInput>& inputs() const { return inputs_; }
  void go_on_from(std::vector<HeldInput> inputs);
  void note(const Input& input);

  // Does nothing unless there is play that has not been written.
  void write(const GameKind& kind, const Setup& setup);

 private:
  std::string path_for(std::uint64_t seed) const;

  std::string path_;
  std::vector<HeldInput> inputs_;
  bool is_written_ = true;
};

}  // namespace broadside::python
