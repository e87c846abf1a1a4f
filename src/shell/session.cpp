#include "shell/session.h"

namespace broadside::shell {
namespace {

[[noreturn]] void fail_as_taken(const std::string& path) {
  throw Error("{}: another copy of Broadside is playing it; close that one first", path);
}

}  // namespace

Session::Session(const GameKind& kind, Setup setup) : match_(kind, std::move(setup)) {}

Session::Session(const Recording& recording, int stretch)
    : match_(recording.kind(), recording.setup()),
      resumed_(recording),
      resumed_stretch_(stretch),
      stretch_(recording.stretch(stretch)),
      has_begun_(true) {
  if (stretch > 0) recording.restore(stretch, match_);
  stretch_.runs.clear();
}

Session Session::resume(const Games& games, const std::string& path, bool appends, Host& host,
                        Storage& storage) {
  // It is claimed before it is read, so that nothing is appended in between. A file that cannot
  // be written still plays.
  Tape tape{&storage, path, "\n"};
  bool is_taken = false;
  std::string trouble;
  try {
    if (appends && host.exists(path)) {
      tape.file = storage.claim(path);
      is_taken = !tape.file;
    }
  } catch (const Error& error) {
    trouble = error.what();
  }
  if (is_taken) fail_as_taken(path);

  const Recording recording(games, read_recording_file(path, host));
  Session session(recording, recording.stretches());
  tape.kept = recording.text_through(recording.stretches()).size();
  session.trouble_ = trouble;
  if (tape.file) session.tapes_.push_back(std::move(tape));
  return session;
}

void Session::record_to(Storage& storage, const std::string& path) {
  if (!resumed_) stretch_.seal = first_seal(match_.kind(), match_.setup());
  tapes_.push_back({&storage, path,
                    resumed_ ? std::string(resumed_->text_through(resumed_stretch_)) + '\n'
                             : header_line(match_.kind(), match_.setup())});
}

void Session::step(const Input& input, double speed) {
  match_.step(input);
  if (tapes_.empty()) return;

  resumed_.reset();
  if (match_.game().status() != Status::ready) {
    has_begun_ = true;
    double& slowest = stretch_.conduct.slowest;
    const double pace = speed * match_.game().pace();
    slowest = slowest == 0 ? pace : std::min(slowest, pace);
  }
  if (stretch_.runs.empty() || stretch_.runs.back().input != input) {
    stretch_.runs.push_back({0, input});
  }
  ++stretch_.runs.back().ticks;
  if (++stretch_ticks_ == kMaxStretchTicks || match_.is_over()) save();
}

void Session::save() {
  if (stretch_ticks_ > 0) {
    stretch_.tick = match_.tick();
    stretch_.seal = stretch_.seal_after(stretch_.seal);
    const std::string line = stretch_line(stretch_, match_);
    for (Tape& tape : tapes_) tape.unsaved += line;
    stretch_.runs.clear();
    stretch_ticks_ = 0;
  }
  // A game that is opened and closed again leaves no file.
  if (!has_begun_) return;
  trouble_.clear();
  for (Tape& tape : tapes_) {
    try {
      tape.write();
    } catch (const Error& error) {
      trouble_ = error.what();
    }
  }
}

void Session::save_anyway() {
  has_begun_ = true;
  save();
}

void Session::Tape::write() {
  // A resumed file with nothing to add but its own line ending is left alone.
  if (unsaved.size() <= 1) return;
  if (!file) file = storage->claim(path);
  if (!file) fail_as_taken(path);
  if (!is_cut) file->cut(kept);
  is_cut = true;
  file->append(unsaved);
  std::string().swap(unsaved);
}

}  // namespace broadside::shell
