#include "shell/screens/play/autosave.h"

#include "profile/saved/saved_games.h"

namespace broadside::shell {
namespace {

// By the wall clock, so that a slowed game loses no more to a crash than any other.
constexpr double kSaveEverySeconds = 4;

void report_trouble(Session& session, const Profile& profile) {
  const std::string trouble = session.take_trouble();
  if (!trouble.empty()) profile.report(trouble);
}

}  // namespace

void Autosave::start(const std::string& also_record_to) {
  const Profile& profile = app_.profile();
  report_trouble(session_, profile);
  if (session_.path().empty()) {
    session_.record_to(profile.storage, new_recording_path(profile, session_.match().kind(),
                                                           app_.device().fresh_seed()));
  }
  if (also_record_to.empty()) return;
  session_.record_to(profile.storage, also_record_to);
  session_.save_anyway();
}

void Autosave::advance(double seconds) {
  unsaved_seconds_ += seconds;
  if (unsaved_seconds_ < kSaveEverySeconds) return;
  session_.save();
  note_saved();
}

void Autosave::save_to_disk() {
  session_.save_and_flush();
  note_saved();
}

void Autosave::note_saved() {
  unsaved_seconds_ = 0;
  report_trouble(session_, app_.profile());
}

}  // namespace broadside::shell
