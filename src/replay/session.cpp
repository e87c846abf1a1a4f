#include "replay/session.h"

#include "core/text/strings.h"
#include "replay/verify.h"

namespace broadside {
namespace {

[[noreturn]] void fail_as_taken(const std::string& path) {
  throw Error("{}: another copy of Broadside is playing it; close that one first", path);
}

}  // namespace

Session::Session(const GameKind& kind, Setup setup) : match_(kind, std::move(setup)) {}

Session Session::resume(const Games& games, const std::string& path, Host& host, Storage& storage) {
  // It is claimed before it is read, so that nothing is appended in between.
  OutputFile output{&storage, path, "\n"};
  std::string trouble;
  try {
    if (host.exists(path)) output.file = storage.claim(path);
  } catch (const Error& error) {
    trouble = tr_format("{}; the game goes on in a copy, which is assisted", error.what());
  }
  if (!output.file && trouble.empty() && host.exists(path)) fail_as_taken(path);

  const Recording recording(games, read_recording_file(path, host));
  if (!output.file) {
    Session copy = copy_of(recording);
    copy.trouble_ = trouble;
    return copy;
  }
  const int last = recording.checkpoints();
  Session session(recording.kind(), recording.setup());
  play_and_check(recording, last, session.match_);
  session.checkpoint_ = recording.checkpoint(last);
  session.checkpoint_.held_inputs.clear();
  session.has_begun_ = true;
  output.kept = recording.text_through(last).size();
  session.outputs_.push_back(std::move(output));
  return session;
}

// The copy's last line is written anew, so that the file says it is assisted from the start.
Session Session::copy_of(const Recording& recording, std::int64_t tick) {
  const int last = std::min(recording.checkpoint_at(tick - 1) + 1, recording.checkpoints());
  const int kept = std::max(last - 1, 0);
  Session copy(recording.kind(), recording.setup());
  play_and_check(recording, last, copy.match_);
  recording.restore(kept, copy.match_);

  Checkpoint& line = copy.checkpoint_ = recording.checkpoint(last);
  line.assists.is_assisted = true;
  for (HeldInput& held : line.held_inputs) {
    const int most = std::exchange(held.ticks, 0);
    for (; held.ticks < most && copy.match_.tick() < tick && !copy.match_.is_over(); ++held.ticks) {
      copy.match_.step(held.input);
    }
  }
  std::erase_if(line.held_inputs, [](const HeldInput& held) { return held.ticks == 0; });
  line.seal = recording.checkpoint(kept).seal;
  copy.copied_ = std::string(recording.text_through(kept)) + '\n' + copy.end_checkpoint();
  copy.has_begun_ = true;
  return copy;
}

void Session::record_to(Storage& storage, const std::string& path) {
  if (copied_.empty()) checkpoint_.seal = first_seal(match_);
  outputs_.push_back({&storage, path, copied_.empty() ? header_line(match_) : copied_});
}

File Session::recording(Host& host) {
  save();
  const OutputFile& output = outputs_.front();
  const std::size_t written = output.is_cut ? kMaxRecordingBytes : output.kept;
  const std::string start = written > 0 ? host.read_file(output.path, written).bytes : "";
  return {std::string(file_name(output.path)), start + output.unsaved};
}

void Session::step(const Input& input, double speed) {
  match_.step(input);
  if (outputs_.empty()) return;

  if (!copied_.empty()) std::string().swap(copied_);
  if (match_.game().status() != Status::ready) {
    has_begun_ = has_begun_ || !match_.events().all().empty();
    double& slowest = checkpoint_.assists.slowest;
    const double pace = speed * match_.game().pace();
    slowest = slowest == 0 ? pace : std::min(slowest, pace);
  }
  if (checkpoint_.held_inputs.empty() || checkpoint_.held_inputs.back().input != input) {
    checkpoint_.held_inputs.push_back({0, input});
  }
  ++checkpoint_.held_inputs.back().ticks;
  if (++unsaved_ticks_ == kMaxCheckpointTicks || match_.is_over()) save();
}

std::string Session::end_checkpoint() {
  if (checkpoint_.held_inputs.empty()) return "";
  checkpoint_.tick = match_.tick();
  checkpoint_.seal = checkpoint_.seal_after(checkpoint_.seal);
  std::string line = checkpoint_line(checkpoint_, match_);
  checkpoint_.held_inputs.clear();
  unsaved_ticks_ = 0;
  return line;
}

void Session::save() {
  const std::string line = end_checkpoint();
  for (OutputFile& output : outputs_) output.unsaved += line;
  if (!has_begun_) return;
  trouble_.clear();
  for (OutputFile& output : outputs_) {
    try {
      output.write();
    } catch (const Error& error) {
      trouble_ = error.what();
    }
  }
}

void Session::save_and_flush() {
  save();
  for (const OutputFile& output : outputs_) {
    if (output.is_cut) output.storage->flush(output.path);
  }
}

void Session::save_anyway() {
  has_begun_ = true;
  save();
}

void Session::OutputFile::write() {
  // A resumed file with nothing to add but its own line ending is left alone.
  if (unsaved.size() <= 1) return;
  if (!file) file = storage->claim(path);
  if (!file) fail_as_taken(path);
  if (!is_cut) file->cut(kept);
  is_cut = true;
  file->append(unsaved);
  std::string().swap(unsaved);
}

}  // namespace broadside
