#include "shell/screens/study/deck_panel.h"

#include "core/text/date.h"
#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "profile/results/reviews.h"
#include "shell/screens/screens.h"
#include "study/sitting.h"

namespace broadside::shell {

DeckPanel::DeckPanel(App& app, const Content& content)
    : app_(&app), deck_(study::read_deck(*content.text)), remark_(content.remark) {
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

bool DeckPanel::has_name() const {
  return !trimmed(app_->settings().player_name).empty();
}

std::optional<SavedGame> DeckPanel::unfinished_sitting(const Setup& setup) const {
  const auto is_in_deck = [this](const study::Question& question) {
    return std::find(deck_.begin(), deck_.end(), question.card) != deck_.end();
  };
  for (const SavedGame& game : list_saved_games(app_->games(), app_->profile())) {
    const RecordingLabel& label = game.label;
    if (label.mode != setup.mode || label.title != setup.content.title || label.is_assisted)
      continue;
    if (!game.is_to_be_continued()) break;
    try {
      // Two decks may have one title.
      const study::Sitting left =
          study::read_sitting(*open_recording(*app_, game.path).setup().content.text);
      if (std::all_of(left.questions.begin(), left.questions.end(), is_in_deck)) return game;
    } catch (const Error&) {
      continue;  // opening it from the saved games says what is wrong with it
    }
  }
  return std::nullopt;
}

Setup DeckPanel::sitting(Setup setup, int cards) const {
  const study::Schedule schedule = schedule_of(read_reviews(app_->profile()));
  const int today = local_day(app_->profile().host.now());
  study::Sitting sitting =
      study::deal(deck_, schedule.pick(deck_, cards, today, setup.seed), setup.seed);
  sitting.pupil = trimmed(printable(app_->settings().player_name, kMaxNameLength));
  setup.content.text = std::make_shared<const std::string>(study::write_sitting(sitting));
  return setup;
}

Widget card_sides(const Kit& kit, const study::Flashcard& card) {
  return row_of(12, kit.text(card.prompt, 15).growing(),
                kit.strong(card.answer, 15).aligned(Align::right))
      .aligned(Align::right);
}

}  // namespace broadside::shell
