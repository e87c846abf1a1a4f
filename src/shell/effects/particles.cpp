#include "shell/effects/particles.h"

#include <array>

#include "core/text/sentence.h"
#include "core/text/strings.h"
#include "core/text/utf.h"
#include "draw/parts/free_place.h"

namespace broadside::shell {
namespace {

using Shape = Particle::Shape;

constexpr double kGravity = 620;  // units a second, each second
constexpr double kShakeSeconds = 0.4;
constexpr Vec kCaptionRise{0, -30};
constexpr Vec kJustAbove{0, -26};
constexpr std::size_t kMaxParticles = 400;

double eased_out(double spent) {
  return 1 - (1 - spent) * (1 - spent);
}

// Its place is then kept clear too.
void draw_caption(DisplayList& list, const Particle& particle, double spent, CaptionRoom& room) {
  const double size = std::max(particle.size, room.smallest_type);
  const double width = size * (0.62 * static_cast<double>(particle.text.size()) + 1);
  const Vec at = particle.from + particle.velocity * eased_out(spent);
  const auto box = free_place(Rect::around(at, std::min(width, room.world.width), size * 1.5),
                              room.kept_clear, room.world);
  if (!box) return;
  room.kept_clear.push_back(*box);
  const double opacity = 3 * (1 - spent);
  list.add(Box{box->grown(-2, -1), kInk.faded(0.88).faded(opacity), size * 0.4});
  list.add(Text{particle.text, *box, size, particle.colour.faded(opacity), Align::center, true});
}

void draw_particle(DisplayList& list, const Particle& particle, double age, double smallest_type) {
  const double em = std::max(particle.size, smallest_type);
  const double spent = age / particle.life;
  const Colour colour = particle.colour.faded(2 * (1 - spent));
  const Vec fallen = particle.from + particle.velocity * age + Vec{0, kGravity * age * age / 2};
  const double eased = eased_out(spent);
  switch (particle.shape) {
    case Shape::chip:
      list.add(Box{Rect::around(fallen, particle.size, particle.size), colour});
      break;
    case Shape::letter:
      list.add(Text{.text = particle.text,
                    .rect = Rect::around(fallen, em * 1.3, em * 1.4),
                    .size = em,
                    .colour = colour,
                    .bold = true,
                    .angle = particle.spin * age});
      break;
    case Shape::caption:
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
    case Shape::arc:
      list.add(Path{.points = particle.path, .stroke = colour, .width = 3});
      break;
    case Shape::bolt:
      list.add(Path{
          .points = particle.path, .stroke = rgb(0x7fb8ff).faded(0.5 * (1 - spent)), .width = 8});
      list.add(Path{.points = particle.path, .stroke = colour, .width = 2.5});
      break;
  }
}

}  // namespace

void Particles::set_time(double now) {
  now_ = now;
  std::erase_if(particles_, [&](const Particle& old) { return now >= old.born + old.life; });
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

void Particles::chips(const Rect& area, Colour colour, int count, double speed, double size) {
  for (int chip = 0; chip < count; ++chip) {
    add({Shape::chip, random_point(area),
         random_point({-speed, -1.4 * speed, 2 * speed, 1.5 * speed}), colour,
         size * random_.uniform(0.5, 1), random_.uniform(0.4, 0.8)});
  }
}

void Particles::letters(const Rect& area, Colour colour, const std::string& word) {
  if (word.empty()) return;
  const std::u16string units = to_utf16(word);
  const std::vector<std::size_t> ends = unicode_->cluster_ends(units);
  std::size_t start = 0;
  for (std::size_t index = 0; index < ends.size(); start = ends[index++]) {
    const double across =
        (static_cast<double>(index) + 0.5) / static_cast<double>(ends.size()) - 0.5;
    add({.shape = Shape::letter,
         .from = area.center() + Vec{across * area.width * 0.85, 0},
         .velocity = Vec{across * 150, 0} + random_point({-20, -130, 40, 90}),
         .colour = colour,
         .size = 17,
         .life = random_.uniform(0.7, 0.95),
         .spin = random_.uniform(-4, 4),
         .text = to_utf8(std::u16string_view(units).substr(start, ends[index] - start))});
  }
}

void Particles::points(Vec at, int points) {
  if (points > 0) add_points(at, kWhite, points + take_points_near(at));
}

void Particles::points_above(Vec at, Colour colour, int points) {
  const std::int64_t sum = points + take_points_near(at);
  add_points(at + kJustAbove, colour, sum);
}

void Particles::add_points(Vec at, Colour colour, std::int64_t points) {
  add({Shape::caption, at, kCaptionRise, colour, 14, 0.9, 0, '+' + tr_number(points), points});
}

std::int64_t Particles::take_points_near(Vec at) {
  std::int64_t points = 0;
  std::erase_if(particles_, [&](const Particle& other) {
    const bool is_near =
        other.points_won > 0 && now_ - other.born < 0.35 && length(other.from - at) < 75;
    if (is_near) points += other.points_won;
    return is_near;
  });
  return points;
}

void Particles::caption(Vec at, Colour colour, double size, const std::string& text) {
  add({Shape::caption, at + kJustAbove, kCaptionRise, colour, size, 1.4, 0, text});
}

void Particles::ring(Vec center, Colour colour, double radius, double seconds) {
  add({Shape::ring, center, {}, colour, radius, seconds});
}

void Particles::flash(Vec center, Colour colour, double radius, double seconds) {
  add({Shape::flash, center, {}, colour, radius, seconds});
}

void Particles::lightning(Vec target) {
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

void Particles::arc(Vec from, Vec to, Colour colour) {
  const Vec kink = random_point(Rect::around(between(from, to, 0.5), 16, 16));
  add({.shape = Shape::arc, .colour = colour, .life = 0.35, .path = {from, kink, to}});
}

void Particles::confetti(const Rect& world) {
  constexpr std::array kColours{kLantern, kSeaGreen, kPaper};
  for (int piece = 0; piece < 90; ++piece) {
    const double side = piece % 2 == 0 ? 1 : -1;
    const Vec velocity = random_point({60, -720, 300, 380});
    add({Shape::chip,
         {world.center().x - side * (world.width / 2 - 10), world.bottom() - 40},
         {side * velocity.x * world.width / kField.width, velocity.y},
         kColours[piece % kColours.size()],
         random_.uniform(3, 6),
         random_.uniform(1.2, 1.9)});
  }
}

void Particles::draw(DisplayList& list, double now, bool reduced_motion, CaptionRoom room) const {
  std::vector<const Particle*> captions;
  for (const Particle& particle : particles_) {
    const double age = std::max(0.0, now - particle.born);
    if (age >= particle.life) continue;
    if (particle.shape == Shape::caption) {
      captions.push_back(&particle);
    } else if (!reduced_motion) {
      draw_particle(list, particle, age, room.smallest_type);
    }
  }
  // The oldest choose their places first, so that a new one never pushes them about.
  for (const Particle* caption : captions) {
    const double spent = reduced_motion ? 0 : std::max(0.0, now - caption->born) / caption->life;
    draw_caption(list, *caption, spent, room);
  }
}

Vec Particles::shake_offset(double now) const {
  const double left = 1 - (now - shaken_at_) / kShakeSeconds;
  if (left <= 0) return {};
  return Vec{std::sin(now * 71), std::sin(now * 53)} * (7 * left * left);
}

}  // namespace broadside::shell
