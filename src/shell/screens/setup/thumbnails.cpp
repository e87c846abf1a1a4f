#include "shell/screens/setup/thumbnails.h"

#include <algorithm>
#include <utility>

#include "core/text/sentence.h"
#include "game/find_content.h"
#include "shell/screens/parts/captions.h"
#include "shell/screens/runs/runs.h"
#include "shell/screens/setup/catalog_order.h"
#include "study/deck.h"

namespace broadside::shell {
namespace {

constexpr int kTilesInAFrame = 3;
// With more pictures than this, those out of view are dropped.
constexpr int kMaxThumbnails = 30;
constexpr int kLastCoverLevel = 4;

// Some sets begin with an empty level, or with a single brick that is invisible.
bool is_bare(const Match& match) {
  return match.game().summary().remaining <= 1;
}

}  // namespace

Thumbnails::Thumbnails(App& app, const GameKind& kind, std::string mode, Reading reading,
                       const std::vector<CatalogEntry>& catalog)
    : app_(app),
      kind_(kind),
      source_(kind.source_for(mode)),
      mode_(std::move(mode)),
      reading_(std::move(reading)),
      catalog_(catalog),
      progress_(app.profile()) {}

void Thumbnails::start_frame() {
  has_drawn_ = true;
  in_view_.clear();
}

void Thumbnails::draw(int index, DisplayList& list, const Rect& box) {
  in_view_.insert(index);
  list.add(Box{box, kInk});
  const auto tile = tiles_.find(index);
  if (tile == tiles_.end() || !tile->second.preview) return;
  Preview& preview = *tile->second.preview;
  const Settings& settings = app_.settings();
  if (!kind_.is_themed || source_.is_prose) return preview.draw(list, box, settings, app_.dress());

  // Level sets have the same few backdrops, so they share one cache.
  DisplayList picture;
  preview.match().look().draw(picture, {.drawings = backdrops_,
                                        .high_contrast = settings.high_contrast,
                                        .has_chosen_theme = settings.theme != kDefaultTheme});
  const Viewport field = Viewport::fitting(kField, box);
  list.add_scaled(std::move(picture), field.scale, field.offset, box);
}

bool Thumbnails::is_unread(int index) const {
  const auto tile = tiles_.find(index);
  return tile == tiles_.end() || (!tile->second.preview && !tile->second.facts.is_broken);
}

bool Thumbnails::has_more_to_read() const {
  return !has_drawn_ || std::any_of(in_view_.begin(), in_view_.end(),
                                    [this](int index) { return is_unread(index); });
}

void Thumbnails::read_a_few() {
  int left = kTilesInAFrame;
  for (const int index : in_view_) {
    if (is_unread(index) && left-- > 0) read(index);
  }
  const auto has_picture = [](const auto& tile) { return tile.second.preview.has_value(); };
  if (std::count_if(tiles_.begin(), tiles_.end(), has_picture) <= kMaxThumbnails) return;
  for (auto& [index, tile] : tiles_) {
    if (!in_view_.contains(index)) tile.preview.reset();
  }
}

Thumbnails::Facts Thumbnails::facts_of(int index) const {
  const auto tile = tiles_.find(index);
  return tile != tiles_.end() ? tile->second.facts : Facts{.caption = "…"};
}

Thumbnails::Facts Thumbnails::read_facts(int index) {
  Tile& tile = read(index);
  tile.preview.reset();
  return tile.facts;
}

Thumbnails::Tile& Thumbnails::read(int index) {
  Tile& tile = tiles_[index];
  Facts& facts = tile.facts;
  try {
    Setup setup{.mode = mode_, .content = open_entry(catalog_[index], reading_)};
    setup.options = setup.content.shaped_by;
    setup.options.insert(reading_.options.begin(), reading_.options.end());
    setup.seed = setup.content.seed.value_or(0);
    const Match& match = tile.preview.emplace(kind_, setup, app_.profile().host.unicode()).match();
    const std::map<int, int> cleared = progress_.cleared(match);
    facts.is_begun = !cleared.empty();
    // A run draws only a few levels of a set, so the set's length says nothing of it.
    if (is_run(match.mode()) && !source_.is_prose) return tile;
    if (source_.rate != nullptr) facts.rating = describe_rating(source_.rate(setup.content));
    facts.caption = source_.has_columns
                        ? tr_count("{count} card", "{count} cards",
                                   std::ssize(study::read_deck(*setup.content.text)))
                        : describe_progress(kind_, cleared, match.game().place().levels);
    if (kind_.is_themed && !source_.is_prose && is_bare(match)) find_cover(tile, std::move(setup));
  } catch (const Error&) {
    facts.is_broken = true;
    facts.caption = tr("Cannot be read");  // choosing it says why
  }
  return tile;
}

void Thumbnails::find_cover(Tile& tile, Setup setup) {
  const int last = std::min(kLastCoverLevel, tile.preview->match().game().place().levels);
  for (setup.level = 2; setup.level <= last; ++setup.level) {
    if (is_bare(Match(kind_, setup))) continue;
    tile.preview.emplace(kind_, std::move(setup), app_.profile().host.unicode());
    return;
  }
}

}  // namespace broadside::shell
