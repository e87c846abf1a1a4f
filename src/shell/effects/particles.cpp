#include "shell/effects/particles.h"

#include <array>

#include "core/strings.h"
#include "core/utf.h"

namespace broadside::shell {
namespace {

using Shape = Particle::Shape;

constexpr double kGravity = 620;  // units a second, each second
constexpr double kJoltSeconds = 0.4;
constexpr std::size_t kMaxParticles = 400;

void draw_caption(DisplayList& list, const Particle& particle, Vec at, double opacity) {
  const double width = particle.size * (0.62 * static_cast<double>(particle.text.size()) + 1);
  const Rect room = kField.grown(-width / 2, -particle.size);
  const Rect box = Rect::around(room.nearest(at), width, particle.size * 1.5);
  list.add(Box{box.grown(-2, -1), kBlack.faded(0.6 * opacity), particle.size * 0.4});
  list.add(
      Text{particle.text, box, particle.size, particle.colour.faded(opacity), Align::center, true});
}

void draw_particle(DisplayList& list, const Particle& particle, double age) {
  const double spent = age / particle.life;
  const Colour colour = particle.colour.faded(2 * (1 - spent));
  const Vec fallen = particle.from + particle.velocity * age + Vec{0, kGravity * age * age / 2};
  const double eased = 1 - (1 - spent) * (1 - spent);
  switch (particle.shape) {
    case Shape::chip:
      list.add(Box{Rect::around(fallen, particle.size, particle.size), colour});
      break;
    case Shape::letter:
      list.add(Text{.text = particle.text,
                    .rect = Rect::around(fallen, particle.size * 1.3, particle.size * 1.4),
                    .size = particle.size,
                    .colour = colour,
                    .bold = true,
                    .angle = particle.spin * age});
      break;
    case Shape::caption:
      draw_caption(list, particle, particle.from + particle.velocity * eased, 3 * (1 - spent));
      break;
    case Shape::ring:
      list.add(Oval{Circle{particle.from, particle.size * eased}.bounds(),
                    {},
                    particle.colour.faded(1 - spent),
                    2});
      break;
    case Shape::flash:
      list.add(
          Glow{Circle{particle.from, particle.size}.bounds(), particle.colour.faded(1 - eased)});
      break;
    case Shape::bolt:
      list.add(Path{
          .points = particle.path, .stroke = rgb(0x7fb8ff).faded(0.5 * (1 - spent)), .width = 8});
      list.add(Path{.points = particle.path, .stroke = colour, .width = 2.5});
      break;
  }
}

}  // namespace

void Particles::react(const Event& event, double now) {
  now_ = now;
  std::erase_if(particles_, [&](const Particle& old) { return now >= old.born + old.life; });
  const Vec at = event.area.center();
  switch (event.kind) {
    case Event::Kind::brick:
      add_chips(event.area, event.colour, event.text.empty() ? 10 : 5, 130, 4);
      add_letters(event);
      break;
    case Event::Kind::dent:
    case Event::Kind::clang:
      add_chips(event.area, kPaper, 3, 80, 2);
      break;
    case Event::Kind::paddle:
      add_ring(event, 16, 0.25);
      break;
    case Event::Kind::blast:
      add({Shape::flash, at, {}, event.colour.faded(0.9), 80, 0.4});
      add_ring(event, 70, 0.35);
      break;
    case Event::Kind::lightning:
      add_bolt(at);
      break;
    case Event::Kind::lost_ball:
      jolted_at_ = now;
      add({Shape::flash, {at.x, kField.bottom()}, {}, event.colour, 220, 0.9});
      add_chips(Rect::around({at.x, kField.bottom() - 8}, 20, 4), event.colour, 26, 330, 4);
      break;
    case Event::Kind::miss:
      add_ring(event, 18, 0.45);
      break;
    case Event::Kind::hit:
      add_ring(event, 34, 0.5);
      add_chips(event.area, event.colour, 8, 110, 2.5);
      break;
    case Event::Kind::combo:
      add_ring(event, 70, 0.7);
      break;
    case Event::Kind::level:
      add_confetti();
      break;
    default:
      break;
  }
  add_caption(event);
}

void Particles::clear() {
  *this = Particles(*unicode_);
}

void Particles::add(Particle particle) {
  if (particles_.size() == kMaxParticles) return;
  particle.born = now_;
  busy_until_ = std::max(busy_until_, now_ + particle.life);
  particles_.push_back(std::move(particle));
}

Vec Particles::random_point(const Rect& area) {
  const double x = random_.uniform(area.left, area.right());
  return {x, random_.uniform(area.top, area.bottom())};
}

void Particles::add_chips(const Rect& area, Colour colour, int count, double speed, double size) {
  for (int chip = 0; chip < count; ++chip) {
    add({Shape::chip, random_point(area),
         random_point({-speed, -1.4 * speed, 2 * speed, 1.5 * speed}), colour,
         size * random_.uniform(0.5, 1), random_.uniform(0.4, 0.8)});
  }
}

void Particles::add_letters(const Event& event) {
  if (event.text.empty()) return;
  const std::u16string word = to_utf16(event.text);
  const std::vector<std::size_t> ends = unicode_->cluster_ends(word);
  std::size_t start = 0;
  for (std::size_t index = 0; index < ends.size(); start = ends[index++]) {
    const double across =
        (static_cast<double>(index) + 0.5) / static_cast<double>(ends.size()) - 0.5;
    add({.shape = Shape::letter,
         .from = event.area.center() + Vec{across * event.area.width * 0.85, 0},
         .velocity = Vec{across * 150, 0} + random_point({-20, -130, 40, 90}),
         .colour = event.colour,
         .size = 17,
         .life = random_.uniform(1.0, 1.35),
         .spin = random_.uniform(-4, 4),
         .text = to_utf8(std::u16string_view(word).substr(start, ends[index] - start))});
  }
}

void Particles::add_caption(const Event& event) {
  const bool is_brick = event.kind == Event::Kind::brick;
  const bool has_words = !is_brick && !event.text.empty();
  if (!has_words && event.points == 0) return;
  const Vec at = event.area.center();
  // Points won close together, as in an explosion, add up in one caption rather than pile up.
  std::int64_t points = event.points;
  if (!has_words) {
    std::erase_if(particles_, [&](const Particle& other) {
      const bool is_near = other.shape == Shape::caption && other.points_won > 0 &&
                           now_ - other.born < 0.35 && length(other.from - at) < 75;
      if (is_near) points += other.points_won;
      return is_near;
    });
  }
  const bool is_cheer = event.kind == Event::Kind::combo || event.kind == Event::Kind::help;
  add({.shape = Shape::caption,
       .from = is_brick ? at : clear_of_captions(at - Vec{0, 26}),
       .velocity = {0, -30},
       .colour = is_brick ? kWhite : event.colour,
       .size = is_cheer ? 22.0 : 14.0,
       .life = has_words ? 1.4 : 0.9,
       .text = has_words ? event.text : '+' + with_commas(points),
       .points_won = has_words ? 0 : points});
}

// Bonuses caught together stack their names.
Vec Particles::clear_of_captions(Vec at) const {
  for (const Particle& other : particles_) {
    const Vec gap = other.from - at;
    const bool is_young = other.shape == Shape::caption && now_ - other.born < 0.4;
    if (is_young && std::abs(gap.x) < 110 && std::abs(gap.y) < 20) at.y = other.from.y - 32;
  }
  return at;
}

void Particles::add_ring(const Event& event, double size, double life) {
  add({Shape::ring, event.area.center(), {}, event.colour, size, life});
}

void Particles::add_bolt(Vec target) {
  constexpr int kKinks = 9;
  Particle bolt{.shape = Shape::bolt, .colour = kWhite, .life = 0.4};
  const Vec cloud{target.x + random_.uniform(-70, 70), -4};
  for (int kink = 0; kink < kKinks; ++kink) {
    const Vec straight = between(cloud, target, static_cast<double>(kink) / kKinks);
    bolt.path.push_back(straight + Vec{random_.uniform(-14, 14), 0});
  }
  bolt.path.push_back(target);
  add({Shape::flash, target, {}, rgb(0xbfe0ff), 80, 0.45});
  add(std::move(bolt));
}

void Particles::add_confetti() {
  constexpr std::array kColours{kLantern, kSeaGreen, kPaper};
  for (int piece = 0; piece < 90; ++piece) {
    const double side = piece % 2 == 0 ? 1 : -1;
    const Vec velocity = random_point({60, -720, 300, 380});
    add({Shape::chip,
         {400 - side * 390, 560},
         {side * velocity.x, velocity.y},
         kColours[piece % kColours.size()],
         random_.uniform(3, 6),
         random_.uniform(1.2, 1.9)});
  }
}

void Particles::draw(DisplayList& list, double now, bool reduced_motion) const {
  for (const Particle& particle : particles_) {
    const double age = std::max(0.0, now - particle.born);
    if (age >= particle.life) continue;
    if (!reduced_motion) {
      draw_particle(list, particle, age);
    } else if (particle.shape == Shape::caption) {
      draw_caption(list, particle, particle.from, 1);
    }
  }
}

Vec Particles::shake(double now) const {
  const double left = 1 - (now - jolted_at_) / kJoltSeconds;
  if (left <= 0) return {};
  return Vec{std::sin(now * 71), std::sin(now * 53)} * (7 * left * left);
}

}  // namespace broadside::shell
