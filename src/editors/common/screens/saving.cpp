// A work's name, and its ways out: the game's own list, a file, a link.
#include <algorithm>

#include "core/text/strings.h"
#include "editors/common/screens/screens.h"
#include "editors/common/work_file.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"

namespace broadside::editors {
namespace {

class SavingScreen final : public shell::Menu {
 public:
  SavingScreen(shell::App& app, Work& work) : Menu(app), work_(work) {
    const Pages& pages = work.draft().pages;
    const auto is_empty = work.editor().is_empty;
    const auto empty = std::find_if(pages.begin(), pages.end(), is_empty);
    if (empty != pages.end() && !work.editor().words.empty_page.empty()) {
      warning_ = tr(work.editor().words.empty_page, {{"number", empty - pages.begin() + 1}});
      is_all_empty_ = std::all_of(pages.begin(), pages.end(), is_empty);
    }
    set_focus(tr("Save"));
  }

  std::string title() const override { return tr("Save and share"); }
  void leave() override { work_.keep(); }

  std::optional<shell::ShownGame> shown_game() override {
    if (!shared_) return std::nullopt;
    return shell::ShownGame{*shared_};
  }

 private:
  void animate(double seconds) override { work_.advance(seconds); }
  bool is_animated() const override { return work_.is_keeping(); }

  Setup whole_work() const {
    if (is_all_empty_) throw Error("{}", tr("There is nothing to break yet."));
    const Draft& draft = work_.draft();
    Setup setup{.mode = std::string(work_.editor().mode),
                .seed = app().device().fresh_seed(),
                .content = work_.editor().content_of(draft.name, draft.pages)};
    setup.content.title = printable(draft.name);
    return setup;
  }

  std::string standing() const {
    const Draft& draft = work_.draft();
    Host& host = app().profile().host;
    const bool is_own = draft.path.empty() || is_own_path(work_.editor(), draft.path, host);
    if (!is_own) {
      const NamedValue name("name", isolated(printable(file_name(draft.path), 80)));
      return draft.is_saved() ? tr("{name} has all of it.", {name})
                              : tr("It is kept as a draft. Save writes it to {name}.", {name});
    }
    const NamedValue game("game", tr(work_.game().title));
    return draft.is_saved() ? tr("It is saved, and listed in {game}.", {game})
                            : tr("It is kept as a draft. Save lists it in {game}.", {game});
  }

  void lay_out(shell::ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    const auto rename = [this](std::string name) { work_.rename(std::move(name)); };
    const auto prepare = [this] { shared_.emplace(work_.game(), whole_work()); };
    const auto play = [this] { app().play(Session(work_.game(), whole_work())); };
    const auto way = [&](Widget button, std::string note) {
      return column_of(4, std::move(button), kit.note(std::move(note)));
    };
    screen.add_page(
        {header(kit),
         column_of(14, kit.text_box(Icon::pen, tr("Name"), work_.draft().name, rename),
                   warning_.empty() ? Widget{} : kit.strong(warning_).coloured(kLantern),
                   way(kit.chief_button(tr("Save"), [this] { save(app(), work_); }), standing()),
                   way(share_button(kit, prepare),
                       tr("A link, a QR code or a web page that anyone can play.")),
                   way(kit.button(tr("Export the file"), [this] { export_copy(app(), work_); }),
                       tr("A copy to keep, to send or to open in a text editor.")),
                   way(kit.button(tr("Play it from the start"), play),
                       tr("A real game, which is saved and scored.")))});
  }

  Work& work_;
  std::string warning_;  // of the first empty page
  bool is_all_empty_ = false;
  std::optional<Match> shared_;
};

}  // namespace

std::unique_ptr<shell::Screen> saving_screen(shell::App& app, Work& work) {
  return std::make_unique<SavingScreen>(app, work);
}

}  // namespace broadside::editors
