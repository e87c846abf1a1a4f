#include "replay/session.h"

namespace broadside {
namespace {

[[noreturn]] void fail_as_taken(const std::string& path) {
  throw Error("{}: another copy of Broadside is playing it; close that one first", path);
}

}  // namespace

Session::Session(const GameKind& kind, Setup setup) : match_(kind, std::move(setup)) {}

Session::Session(const Recording& recording, int checkpoint)
    : match_(recording.kind(), recording.setup()),
      resumed_(recording),
      resumed_checkpoint_(checkpoint),
      checkpoint_(recording.checkpoint(checkpoint)),
      has_begun_(true) {
  if (checkpoint > 0) recording.restore(checkpoint, match_);
  checkpoint_.runs.clear();
}

Session Session::resume(const Games& games, const std::string& path, bool appends, Host& host,
                        Storage& storage) {
  // It is claimed before it is read, so that nothing is appended in between. A file that cannot
  // be written still plays.
  OutputFile output{&storage, path, "\n"};
  bool is_taken = false;
  std::string trouble;
  try {
    if (appends && host.exists(path)) {
      output.file = storage.claim(path);
      is_taken = !output.file;
    }
  } catch (const Error& error) {
    trouble = error.what();
  }
  if (is_taken) fail_as_taken(path);

  const Recording recording(games, read_recording_file(path, host));
  Session session(recording, recording.checkpoints());
  output.kept = recording.text_through(recording.checkpoints()).size();
  session.trouble_ = trouble;
  if (output.file) session.outputs_.push_back(std::move(output));
  return session;
}

void Session::record_to(Storage& storage, const std::string& path) {
  if (!resumed_) checkpoint_.seal = first_seal(match_);
  outputs_.push_back({&storage, path,
                      resumed_ ? std::string(resumed_->text_through(resumed_checkpoint_)) + '\n'
                               : header_line(match_)});
}

void Session::step(const Input& input, double speed) {
  match_.step(input);
  if (outputs_.empty()) return;

  resumed_.reset();
  if (match_.game().status() != Status::ready) {
    has_begun_ = true;
    double& slowest = checkpoint_.assists.slowest;
    const double pace = speed * match_.game().pace();
    slowest = slowest == 0 ? pace : std::min(slowest, pace);
  }
  if (checkpoint_.runs.empty() || checkpoint_.runs.back().input != input) {
    checkpoint_.runs.push_back({0, input});
  }
  ++checkpoint_.runs.back().ticks;
  if (++unsaved_ticks_ == kMaxCheckpointTicks || match_.is_over()) save();
}

void Session::save() {
  if (unsaved_ticks_ > 0) {
    checkpoint_.tick = match_.tick();
    checkpoint_.seal = checkpoint_.seal_after(checkpoint_.seal);
    const std::string line = checkpoint_line(checkpoint_, match_);
    for (OutputFile& output : outputs_) output.unsaved += line;
    checkpoint_.runs.clear();
    unsaved_ticks_ = 0;
  }
  // A game that is opened and closed again leaves no file.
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
