#include "shell/screens/setup/pending_game.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/text/strings.h"
#include "game/find_content.h"
#include "profile/results/progress.h"
#include "shell/screens/parts/chapters.h"
#include "shell/screens/setup/catalog_order.h"
#include "shell/screens/setup/open_content.h"
#include "shell/screens/setup/usual_choices.h"
#include "study/deck.h"

namespace broadside::shell {

PendingGame::PendingGame(App& app, const GameKind& kind, Setup setup, Origin origin)
    : app_(app), kind_(kind), was_tall_(app.shape().is_tall()) {
  const Mode& first = *kind.find_mode(setup.mode);
  chosen_[&first] = std::move(setup.options);
  use(first, std::move(origin), std::move(setup.content));
}

const std::string& PendingGame::value_of(const Option& option) const {
  return match().setup().options.find(option.name)->second;
}

void PendingGame::pick_level(int level) {
  has_picked_level_ = true;
  turn_to(level);
}

void PendingGame::pick_option(const Option& option, const std::string& value) {
  chosen_[&mode()][std::string(option.name)] = value;
  use_options(chosen_[&mode()]);
}

void PendingGame::follow_screen() {
  if (std::exchange(was_tall_, app_.shape().is_tall()) == app_.shape().is_tall()) return;
  Options options = options_for(mode());
  if (layout_of(kind_, options) != layout_of(kind_, setup_.options)) use_options(options);
}

Options PendingGame::options_for(const Mode& mode) {
  Options options = chosen_[&mode];
  options.merge(usual_options(app_, kind_, mode));
  if (is_run(mode)) options.emplace(kPerksOption, runs().pool());
  return options;
}

const RunSetUp& PendingGame::runs() {
  return runs_ ? *runs_ : runs_.emplace(app_, kind_);
}

void PendingGame::use(const Mode& mode, Origin origin, Content content) {
  for (const std::string& warning : std::exchange(content.warnings, {})) app_.notify(warning);
  Setup setup{.mode = std::string(mode.name), .content = std::move(content)};
  setup.seed = setup.content.seed.value_or(app_.device().fresh_seed());
  setup.options = setup.content.shaped_by;
  setup.options.merge(options_for(mode));
  const Match match(kind_, setup);
  // A level that the player has picked stays while the content does.
  has_picked_level_ = has_picked_level_ && setup_.content.title == setup.content.title;
  const int picked = has_picked_level_ ? same_level_in(match) : 0;
  deck_.reset();
  if (study::is_deck(*setup.content.text)) deck_.emplace(app_, setup);
  app_.note_origin(kind_, setup.content, origin);
  facts_ = facts_of(match, setup);
  origins_[&mode] = std::move(origin);
  setup_ = std::move(setup);
  turn_to(has_picked_level_ ? picked : facts_.place.level);
}

PendingGame::Facts PendingGame::facts_of(const Match& match, const Setup& setup) const {
  const Profile& profile = app_.profile();
  // A run draws only a few levels of a set, so the set's length says nothing of it.
  const bool is_rated =
      kind_.source.rate != nullptr && !is_run(match.mode()) && !setup.content.text->empty();
  return {.levels = match.game().place().levels,
          .chapters = chapters_of(match),
          .rating = is_rated ? describe_rating(kind_.source.rate(setup.content)) : "",
          .cleared = Progress(profile).cleared(match),
          .place = deck_ ? Bookmark{} : bookmark_in(match, app_.games(), profile),
          .has_catalog = !catalog_of(kind_, match.mode().name, profile.host).empty()};
}

// Content that was cut anew can only be compared by its share.
int PendingGame::same_level_in(const Match& next) const {
  if (*next.setup().content.text == *setup_.content.text) {
    return level_at_same_place(preview_->match(), setup_.level, next);
  }
  return 1 + static_cast<int>(std::int64_t{setup_.level - 1} * next.game().place().levels /
                              facts_.levels);
}

void PendingGame::open(const Mode& mode, Origin origin) {
  open_content(app_, kind_, std::move(origin), [this, &mode](Origin opened, Content content) {
    use(mode, std::move(opened), std::move(content));
  });
}

void PendingGame::reopen(const Mode& next, Origin origin) {
  origin.reading.options = reading_for(next, options_for(next)).options;
  origin.reading.mode = next.name;
  open(next, std::move(origin));
}

void PendingGame::use_options(const Options& options) {
  Content content = setup_.content;
  if (preview_->match().game().is_made_by_seed(1)) content.seed = setup_.seed;
  for (const Option& option : mode().options) {
    const auto given = options.find(option.name);
    const bool changes = given != options.end() && given->second != value_of(option);
    if (changes && option.shapes_content) return reopen(mode(), origins_[&mode()]);
    if (!option.shapes_content) content.shaped_by.erase(std::string(option.name));
  }
  use(mode(), origins_[&mode()], std::move(content));
}

void PendingGame::turn_to(int level) {
  setup_.level = level;
  preview_.emplace(kind_, setup_, app_.profile().host.unicode());
}

void PendingGame::switch_to(const Mode& next) {
  if (&next == &mode()) return;
  const Origin& now = origins_[&mode()];
  const auto earlier = origins_.find(&next);
  if (can_carry(now, next)) return reopen(next, now);
  reopen(next, earlier != origins_.end() ? earlier->second : usual_origin(app_, kind_, next));
}

// Between a text and a deck, a file can be read again, but a deck cannot be made a text.
bool PendingGame::can_carry(const Origin& origin, const Mode& next) const {
  if (next.source != mode().source) return origin.file && !(origin.reading.is_stored && deck_);
  const Source& source = kind_.source;
  const bool plays_it = source.only_mode.empty() || next.name == source.only_mode || is_run(next);
  return source.is_prose || (origin.is_brought() && !setup_.content.text->empty() && plays_it);
}

int PendingGame::cards_in_sitting() const {
  const int wanted = parse_whole<int>(match().setup().options.at("cards")).value_or(1);
  return std::min(wanted, deck_->size());
}

Setup PendingGame::setup_to_play() const {
  return deck_ ? deck_->sitting(setup_, cards_in_sitting()) : setup_;
}

}  // namespace broadside::shell
