// Where the App sends what the player brings: a file, a link or a pasted text.
#include <algorithm>
#include <utility>

#include "core/text/sentence.h"
#include "game/find_content.h"
#include "replay/share/challenge.h"
#include "replay/share/link.h"
#include "replay/share/saved_page.h"
#include "shell/app.h"
#include "shell/screens/screens.h"
#include "shell/screens/setup/usual_choices.h"
#include "shell/screens/study/decks.h"

namespace broadside::shell {

void App::open_challenge(std::string_view json) {
  notices_.forget_refusals();
  SharedGame shared = at_place(tr("The challenge link"),
                               [&] { return read_challenge(games_, json, profile_.host); });
  if (!shared.is_deck()) return play(Session(shared.kind, std::move(shared.setup)));
  // The link leaves out the options that suit a screen.
  const Mode& mode = *shared.kind.find_mode(shared.setup.mode);
  shared.setup.options.merge(usual_options(*this, shared.kind, mode));
  set_up_shared_deck(*this, shared.kind, shared.setup);
}

void App::prepare_to_open() {
  notices_.forget_refusals();
  // A game in play is paused and saved first.
  screens_.back()->handle({Gesture::Kind::interrupt});
  // The later of two files is the one that is wanted.
  while (is_opening_a_file()) pop();
}

void App::open_file(File file) {
  prepare_to_open();
  if (looks_like_recording(file)) {
    Recording recording(games_, std::move(file));
    const Mode* studying = study_mode(recording.kind());
    const bool is_a_sitting = studying != nullptr && studying->name == recording.setup().mode;
    return is_a_sitting ? report({recording.file()}) : replay(std::move(recording));
  }
  const auto is_for_making = [](const auto& screen) { return screen->is_for_making(); };
  if (std::any_of(screens_.begin(), screens_.end(), is_for_making)) {
    while (!is_making()) pop();
    return screens_.back()->take_file(std::move(file));
  }
  const GameKind& kind = game_for(games_, file);
  const Mode& mode = mode_for_file(games_, profile_, kind, file, mode_being_set_up(kind));
  open_content(*this, kind,
               {.file = std::make_shared<const File>(std::move(file)),
                .reading = reading_for(mode, usual_options(*this, kind, mode))},
               set_up_over_launcher(*this, kind));
}

const Mode* App::mode_being_set_up(const GameKind& kind) const {
  for (const auto& screen : screens_) {
    const Mode* chosen = screen->mode_being_set_up();
    if (chosen != nullptr && chosen == kind.find_mode(chosen->name)) return chosen;
  }
  return nullptr;
}

void App::open_files(std::vector<File> files) {
  if (files.size() > 1 && std::any_of(files.begin(), files.end(), looks_like_recording)) {
    return report(std::move(files));
  }
  if (const auto challenge = challenge_in_page(files.front().bytes))
    return open_challenge(*challenge);
  open_file(std::move(files.front()));
}

void App::report(std::vector<File> files) {
  prepare_to_open();
  class_folder_.bring(std::move(files));
  const auto shows_results = [](const auto& screen) { return screen->shows_class_results(); };
  if (std::none_of(screens_.begin(), screens_.end(), shows_results))
    return push(report_screen(*this));
  while (!shows_results(screens_.back())) pop();
}

void App::open_pasted_text(std::string text) {
  if (const auto challenge = read_link(text, profile_.host.compressor())) {
    return open_challenge(*challenge);
  }
  open_file({std::string(kPastedName), std::move(text)});
}

void App::note_origin(const GameKind& kind, const Content& content, Origin origin) {
  if (kind.source.is_prose) return;
  origin_ = std::move(origin);
  origins_text_ = content.text;
}

const Origin* App::origin_of(const Content& content) const {
  return origins_text_.lock() == content.text ? &origin_ : nullptr;
}

}  // namespace broadside::shell
