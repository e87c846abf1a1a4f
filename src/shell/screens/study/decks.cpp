#include "shell/screens/study/decks.h"

#include <set>

#include "core/text/date.h"
#include "profile/results/reviews.h"
#include "profile/saved/shelf.h"
#include "shell/screens/screens.h"
#include "shell/screens/study/deck_shelf.h"
#include "shell/screens/study/study_screens.h"

namespace broadside::shell {
namespace {

void turn_round(study::Deck& deck) {
  for (study::Flashcard& card : deck) std::swap(card.prompt, card.answer);
}

// Calls `visit(origin, cards)` for each deck, both ways round, until that returns true.
template <class Visit>
void for_each_deck(App& app, const GameKind& kind, Visit visit) {
  const Mode& mode = *study_mode(kind);
  const auto visit_both_ways = [&](Origin origin) {
    study::Deck deck = study::read_deck(*open_entry(*origin.entry, origin.reading).text);
    if (visit(origin, deck)) return true;
    turn_round(deck);
    origin.reading.is_reversed = true;
    return visit(origin, deck);
  };
  for (const ShelfItem& item : list_shelf(*mode.source, app.profile())) {
    try {
      Origin origin = origin_of_deck(mode, take_from_shelf(item, app.profile()));
      origin.is_shared = item.is_shared;
      if (visit_both_ways(std::move(origin))) return;
    } catch (const Error&) {
      continue;  // choosing it in the picker says what is wrong with it
    }
  }
  for (const CatalogEntry& entry : catalog_of(kind, mode.name, app.profile().host)) {
    if (visit_both_ways({.entry = entry, .reading = reading_for(mode)})) return;
  }
}

}  // namespace

const Mode* study_mode(const GameKind& kind) {
  const auto plays_decks = [](const Mode& mode) { return mode.source && mode.source->has_columns; };
  const auto found = std::find_if(kind.modes.begin(), kind.modes.end(), plays_decks);
  return found == kind.modes.end() ? nullptr : &*found;
}

Origin origin_of_deck(const Mode& mode, const Content& deck) {
  const auto open = [deck](const Reading& reading) {
    if (!reading.is_reversed) return deck;
    study::Deck cards = study::read_deck(*deck.text);
    turn_round(cards);
    return Content{deck.title, std::make_shared<const std::string>(study::write_deck(cards))};
  };
  return {.entry = CatalogEntry{"", deck.title, "", open}, .reading = reading_for(mode)};
}

std::optional<DueDeck> most_due_deck(App& app, const GameKind& kind) {
  const std::vector<Review> reviews = read_reviews(app.profile());
  if (reviews.empty()) return std::nullopt;
  const study::Schedule schedule = schedule_of(reviews);
  const int today = local_day(app.profile().host.now());
  // A card may be in several decks, such as a list and its later edition.
  std::set<const study::Memory*> due;
  std::optional<Origin> fullest;
  int most = 0;
  for_each_deck(app, kind, [&](const Origin& origin, const study::Deck& deck) {
    int count = 0;
    for (const study::Flashcard& card : deck) {
      if (schedule.status_of(card, today) != study::CardStatus::due) continue;
      due.insert(schedule.memory_of(card));
      ++count;
    }
    if (count > most) fullest = origin;
    most = std::max(most, count);
    return false;
  });
  return fullest ? std::optional(DueDeck{*fullest, static_cast<int>(due.size())}) : std::nullopt;
}

std::optional<Origin> latest_deck(App& app, const GameKind& kind) {
  const std::vector<Review> reviews = read_reviews(app.profile());
  std::optional<Origin> found;
  if (reviews.empty()) return found;
  for_each_deck(app, kind, [&](const Origin& origin, const study::Deck& deck) {
    if (std::find(deck.begin(), deck.end(), reviews.back().card) != deck.end()) found = origin;
    return found.has_value();
  });
  return found;
}

std::optional<Origin> newest_own_deck(App& app, const GameKind& kind) {
  std::optional<Origin> found;
  for_each_deck(app, kind, [&](const Origin& origin, const study::Deck& /*deck*/) {
    if (origin.is_brought()) found = origin;
    return true;
  });
  return found;
}

void set_up_shared_deck(App& app, const GameKind& kind, const Setup& setup) {
  const Mode& mode = *kind.find_mode(setup.mode);
  const Content& shared = setup.content;
  Origin origin = origin_of_deck(mode, shared);
  origin.is_shared = true;
  set_up_deck(app, kind, origin, setup.options);

  const study::Deck cards = study::read_deck(*shared.text);
  bool is_here = false;
  for_each_deck(app, kind, [&](const Origin& other, const study::Deck& deck) {
    is_here = other.entry->title == shared.title && deck == cards;
    return is_here;
  });
  if (is_here) return;
  shelve_deck(*mode.source, {shared.title, *shared.text}, shared, app.profile(), origin.is_shared);
}

void set_up_deck(App& app, const GameKind& kind, const Origin& origin, const Options& options) {
  Setup setup{.mode = origin.reading.mode,
              .options = options,
              .content = open_entry(*origin.entry, origin.reading)};
  auto screen = origin.is_shared ? pupil_screen(app, kind, std::move(setup), origin)
                                 : new_game_screen(app, kind, std::move(setup), origin);
  app.go_to_launcher();
  app.push(std::move(screen));
}

}  // namespace broadside::shell
