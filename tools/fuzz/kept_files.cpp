// The files in the player's data folder. Every reader is given the same bytes, so a real file of
// any kind is a seed.
#include "editors/all_editors.h"
#include "editors/common/draft_store.h"
#include "profile/choices.h"
#include "profile/results/progress.h"
#include "profile/results/reviews.h"
#include "profile/results/round.h"
#include "profile/results/unlocks.h"
#include "profile/saved/saved_games.h"
#include "profile/saved/shelf.h"
#include "profile/settings.h"
#include "replay/share/challenge.h"
#include "targets.h"

namespace broadside::fuzz {
namespace {

// Every file holds the input, and whatever is written goes nowhere.
class FuzzedDisk final : public desktop::Disk {
 public:
  explicit FuzzedDisk(std::string_view bytes) : bytes_(bytes) {}

  File read_file(const std::string& path, std::size_t most) override {
    return {path, read_part(path, 0, most)};
  }
  std::string read_part(const std::string& /*path*/, std::size_t offset,
                        std::size_t most) override {
    return std::string(bytes_.substr(std::min(offset, bytes_.size()), most));
  }
  // A damaged file needs a free name to be kept under.
  bool exists(const std::string& path) override { return !path.ends_with(".damaged"); }
  std::vector<std::string> list_folder(const std::string& folder) override {
    if (folder.ends_with("/recordings")) return {"fuzzed.broadside"};
    if (folder.find("/shelf/") != std::string::npos) return {"fuzzed.shelf"};
    return {};
  }
  std::string data_folder() override { return "data"; }
  std::string config_folder() override { return "config"; }
  std::size_t size_of(const std::string& /*path*/) override { return bytes_.size(); }
  FileInfo info(const std::string& /*path*/) override { return {bytes_.size()}; }

  std::unique_ptr<ClaimedFile> claim(const std::string& /*path*/) override { return nullptr; }
  void append(const std::string& /*path*/, std::string_view /*bytes*/) override {}
  void replace(const std::string& /*path*/, std::string_view /*bytes*/) override {}
  void flush(const std::string& /*path*/) override {}
  void rename(const std::string& /*from*/, const std::string& /*to*/) override {}
  void remove(const std::string& /*path*/) override {}

  Profile profile() {
    return {*this, *this, [](const std::string& /*trouble*/) {}};
  }

 private:
  std::string_view bytes_;
};

void read_round(const GameKind& kind, const Profile& profile) {
  const std::optional<Round> round = load_round(kind, profile);
  if (!round) return;
  promise(round->standings(true).size() == round->turns.size(), "every player has a standing");
  accepts([&] { read_challenge(games, round->game, disk); });
}

// What is on a shelf goes to the rules with no reader between.
void read_shelf(const GameKind& kind, const Mode& mode, const Profile& profile) {
  for (const ShelfItem& item : list_shelf(kind.source_for(mode.name), profile)) {
    std::optional<Match> match;
    const auto start = [&] {
      match.emplace(
          kind, Setup{.mode = std::string(mode.name), .content = take_from_shelf(item, profile)});
    };
    if (accepts(start) && match) play_and_draw(*match);
  }
}

}  // namespace

// Only the shelf may answer with an Error: the rest report a fault and go on.
void fuzz_profile(std::string_view bytes) {
  FuzzedDisk files(bytes);
  const Profile profile = files.profile();
  load_settings(profile);
  for (const Score& score : Scores(profile).all()) {
    local_date_of(score, profile);
    recording_of(score, profile);
  }
  const Progress progress(profile);
  list_saved_games(games, profile);
  const std::vector<Review> reviews = read_reviews(profile);
  reviews_as_csv(reviews);
  reviews_as_json(reviews);
  const Unlocks unlocks(profile);
  read_round(games.front(), profile);
  for (const GameKind& kind : games) {
    if (const Mode* run = kind.run_mode()) unlocks.pool(*run);
    for (const Mode& mode : kind.modes) {
      last_choices(kind, mode, profile);
      read_shelf(kind, mode, profile);
    }
  }
}

// Whatever draft opens can be drawn. If it can be saved, the game plays it and it opens again.
void fuzz_draft(std::string_view bytes) {
  FuzzedDisk files(bytes);
  for (const editors::EditorKind& editor : editors::all_editors()) {
    editors::Draft draft;
    if (!accepts([&] { draft = load_draft(editor, "fuzzed", files.profile()); })) continue;
    DisplayList list;
    DrawingCache drawings;
    editor.draw_page(list, kField, draft.pages[draft.shown], drawings);

    Setup setup{.mode = std::string(editor.mode)};
    if (!accepts([&] { setup.content = editor.content_of(draft.name, draft.pages); })) continue;
    promise(editor.pages_of(setup.content).size() == draft.pages.size(), "saving keeps every page");
    Match match(*find_game(games, editor.game), setup);
    play_and_draw(match);
  }
}

}  // namespace broadside::fuzz
