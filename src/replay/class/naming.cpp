#include "replay/class/naming.h"

#include <memory>

#include "replay/verify.h"
#include "study/sitting.h"

namespace broadside {

File named_sitting(const Recording& recording, const std::string& pupil) {
  Setup setup = recording.setup();
  study::Sitting sitting = study::read_sitting(*setup.content.text);
  if (pupil.empty() || !sitting.pupil.empty()) return recording.file();
  Match original(recording.kind(), setup);
  play_and_check(recording, recording.checkpoints(), original);

  sitting.pupil = pupil;
  setup.content.text = std::make_shared<const std::string>(study::write_sitting(sitting));
  Match match(recording.kind(), setup);
  File named{recording.name(), header_line(match)};
  std::uint64_t seal = first_seal(match);
  for (int number = 1; number <= recording.checkpoints(); ++number) {
    Checkpoint checkpoint = recording.checkpoint(number);
    for (const HeldInput& held : checkpoint.held_inputs) {
      for (int tick = 0; tick < held.ticks && !match.is_over(); ++tick) match.step(held.input);
    }
    seal = checkpoint.seal = checkpoint.seal_after(seal);
    named.bytes += checkpoint_line(checkpoint, match);
  }
  return named;
}

}  // namespace broadside
