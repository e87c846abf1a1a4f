// A deck that came by a link or a saved page: its title, the pupil's name, and Play.
#include <utility>

#include "shell/screens/parts/captions.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/screens.h"
#include "shell/screens/setup/pending_game.h"
#include "shell/screens/study/study_screens.h"

namespace broadside::shell {
namespace {

class PupilsDeck final : public Menu {
 public:
  PupilsDeck(App& app, const GameKind& kind, Setup setup, Origin origin)
      : Menu(app), kind_(kind), game_(app, kind, std::move(setup), std::move(origin)) {
    set_focus(kPlaySittingId);
  }

  std::string title() const override { return tr(kind_.title); }

  // A pupil who has a result has come to hand it in.
  std::optional<ShownGame> shown_game() override {
    if (std::optional<File> last = deck().last_result()) {
      ShownGame shown = ending_of(result_.emplace(app().games(), std::move(*last)), to_share_);
      shown.deck = game_.setup().content;  // a page keeps it over a reload
      return shown;
    }
    return ShownGame{.match = to_share_.emplace(kind_, game_.setup()),
                     .deck = game_.setup().content};
  }

 private:
  const DeckPanel& deck() const { return *game_.deck(); }
  void animate(double /*seconds*/) override { game_.follow_screen(); }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    Widget body =
        column_of(10, kit.heading(describe_title(game_.setup().content.title), 24).cut_after(4),
                  kit.note(tr_count("{count} card", "{count} cards", game_.cards_in_sitting())),
                  deck().name_box(kit), deck().result_link(kit),
                  column_of(4, kit.heading(tr("How to play")).coloured(kLantern),
                            kit.text(tr(game_.mode().how_to_play))));
    const auto play = [this] { app().play(Session(kind_, game_.setup_to_play())); };
    const std::string label = deck().has_name() ? tr("Play") : tr("Play without a name");
    screen.add_page({header(kit), std::move(body),
                     deck().footer(kit, share_button(kit), label, play), kNarrowPage});
  }

  const GameKind& kind_;
  PendingGame game_;
  std::optional<Recording> result_;  // these two are for shown_game()
  std::optional<Match> to_share_;
};

}  // namespace

std::unique_ptr<Screen> pupil_screen(App& app, const GameKind& kind, Setup setup, Origin origin) {
  return std::make_unique<PupilsDeck>(app, kind, std::move(setup), std::move(origin));
}

}  // namespace broadside::shell
