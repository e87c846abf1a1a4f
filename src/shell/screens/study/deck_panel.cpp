#include "shell/screens/study/deck_panel.h"

#include "core/text/date.h"
#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "profile/results/reviews.h"
#include "replay/class/naming.h"
#include "shell/screens/screens.h"
#include "shell/screens/study/study_screens.h"
#include "study/sitting.h"

namespace broadside::shell {

DeckPanel::DeckPanel(App& app, const Setup& setup)
    : app_(&app),
      deck_(study::read_deck(*setup.content.text)),
      sittings_(list_own_sittings(app, setup, deck_)),
      remark_(setup.content.remark) {
  const study::Schedule schedule = schedule_of(read_reviews(app.profile()));
  const int today = local_day(app.profile().host.now());
  unseen_ = schedule.count(deck_, study::CardStatus::unseen, today);
  due_ = schedule.count(deck_, study::CardStatus::due, today);
}

Widget DeckPanel::summary(const Kit& kit) const {
  constexpr std::size_t kCardsShown = 3;
  const auto figure = [&](const std::string& name, int count, Colour colour) {
    Widget both =
        column_of(0, kit.strong(tr_number(count), 24).coloured(colour).aligned(Align::center),
                  kit.note(name).aligned(Align::center));
    for (Widget& part : both.children) part.target = {};
    both.target = {.role = Target::Role::text,
                   .label = tr("{name}: {count}", {{"name", name}, {"count", count}})};
    return std::move(both).growing();
  };
  Widget all =
      column_of(6, row_of(8, figure(tr("New"), unseen_, kPaper), figure(tr("Due"), due_, kLantern),
                          figure(tr("Known"), size() - unseen_ - due_, kSeaGreen)));
  for (std::size_t at = 0; at < std::min(kCardsShown, deck_.size()); ++at)
    all.add(card_sides(kit, deck_[at]));
  all.add(kit.note(remark_));
  return kit.card(std::move(all));
}

Widget DeckPanel::name_box(const Kit& kit) const {
  return kit.text_box(
      Icon::pen, tr("Your name"), app_->settings().player_name, [app = app_](std::string name) {
        app->change_settings([&](Settings& settings) { settings.player_name = name; });
      });
}

std::string DeckPanel::name() const {
  return std::string(trimmed(printable(app_->settings().player_name, kMaxNameLength)));
}

const OwnSitting* DeckPanel::last_begun() const {
  for (const OwnSitting& each : sittings_) {
    if (each.belongs_to(name())) return &each;
  }
  return nullptr;
}

const OwnSitting* DeckPanel::last_finished() const {
  for (const OwnSitting& each : sittings_) {
    if (each.game.label.is_over() && each.belongs_to(name())) return &each;
  }
  return nullptr;
}

std::optional<File> DeckPanel::last_result() const {
  const OwnSitting* last = last_finished();
  if (last == nullptr) last = last_begun();
  if (last == nullptr) return std::nullopt;
  return named_sitting(open_recording(*app_, last->game.path), name());
}

Widget DeckPanel::result_link(const Kit& kit) const {
  const OwnSitting* last = last_finished();
  if (last == nullptr) return {};
  const auto show = [this] {
    if (std::optional<File> file = last_result())
      app_->push(result_screen(*app_, std::move(*file)));
  };
  return kit.link(tr("Last result"), describe_first_tries(last->first_tries), show);
}

Widget DeckPanel::footer(const Kit& kit, Widget share, std::string play_label,
                         Kit::Action play) const {
  const OwnSitting* latest = last_begun();
  if (latest == nullptr || !latest->game.is_to_be_continued()) {
    return row_of(
        8, std::move(share),
        kit.chief_button(std::move(play_label), std::move(play), kPlaySittingId).growing());
  }
  const auto go_on = [this, latest] { continue_sitting(*app_, *latest, name()); };
  return row_of(8, std::move(share), kit.button(tr("New sitting"), std::move(play)),
                kit.chief_button(tr("Continue"), go_on, kPlaySittingId).growing());
}

Setup DeckPanel::sitting(Setup setup, int cards) const {
  const study::Schedule schedule = schedule_of(read_reviews(app_->profile()));
  const int today = local_day(app_->profile().host.now());
  study::Sitting sitting =
      study::deal(deck_, schedule.pick(deck_, cards, today, setup.seed), setup.seed);
  sitting.pupil = name();
  setup.content.text = std::make_shared<const std::string>(study::write_sitting(sitting));
  return setup;
}

Widget card_sides(const Kit& kit, const study::Flashcard& card) {
  return row_of(12, kit.text(card.prompt, 15).growing(),
                kit.strong(card.answer, 15).aligned(Align::right))
      .aligned(Align::right);
}

}  // namespace broadside::shell
