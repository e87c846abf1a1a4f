#include "support/test_app.h"

#include "desktop/os/reading_thread.h"
#include "desktop/paint/text_renderer.h"
#include "desktop/window/gestures.h"
#include "draw/ahead.h"
#include "game/find_content.h"

namespace broadside {

using Kind = shell::Gesture::Kind;

namespace {

class AwaitedReading final : public ReadingJob {
 public:
  explicit AwaitedReading(std::unique_ptr<desktop::ReadingThread> thread)
      : thread_(std::move(thread)) {}

  double progress() const override { return thread_->progress(); }
  std::optional<ReadResult> take_result() override {
    return thread_->wait_for(std::chrono::hours(1));
  }

 private:
  std::unique_ptr<desktop::ReadingThread> thread_;
};

// `label` itself, and its translation in each context that has one.
std::vector<std::string> wordings_of(std::string_view label) {
  std::vector<std::string> all{std::string(label)};
  if (language().code() == kEnglish) return all;
  for (const auto& entry : translatable()) {
    const std::string_view key = entry.first;
    const std::size_t end = key.find('\4');
    if (key.substr(end + 1) != label) continue;
    all.push_back(end == std::string_view::npos ? tr(label) : tr_in(key.substr(0, end), label));
  }
  return all;
}

}  // namespace

std::unique_ptr<ReadingJob> NotingDevice::start_reading(const GameKind& kind,
                                                        std::shared_ptr<const File> file,
                                                        const Reading& reading) {
  auto thread = std::make_unique<desktop::ReadingThread>(kind, std::move(file), reading);
  if (reads_in_background) return thread;
  return std::make_unique<AwaitedReading>(std::move(thread));
}

std::optional<std::string> NotingDevice::key_called(const std::string& name) const {
  return desktop::key_called(name);
}

Ruler& NotingDevice::ruler() {
  static desktop::TextRenderer renderer;
  return renderer;
}

const Games& test_games() {
  static const Games games = all_games();
  return games;
}

const GameKind& game_named(std::string_view name) {
  return *find_game(test_games(), name);
}

Setup setup_for(std::string_view game, const std::string& mode, std::uint64_t seed,
                const std::string& file_bytes) {
  desktop::Disk disk;
  const GameKind& kind = game_named(game);
  return {.mode = mode,
          .seed = seed,
          .content = file_bytes.empty() ? default_content(kind, mode, seed, disk)
                                        : read_content(kind, {"test", file_bytes},
                                                       reading_for(*kind.find_mode(mode)), disk)};
}

std::string text_in(const DisplayList& list) {
  std::string all;
  for (const DisplayList::Item& item : list.items()) {
    if (is_unseen(item)) continue;
    if (const auto* text = std::get_if<Text>(&item.primitive)) all += text->text + ' ';
  }
  return all;
}

void TestApp::press(std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    app.handle({Kind::key_down, key});
    app.handle({Kind::key_up, key});
  }
}

void TestApp::click(Vec at, std::optional<double> seconds) {
  app.handle({.kind = Kind::press, .at = at, .seconds = seconds});
  app.handle({Kind::release, "", at});
}

Layout::Node TestApp::target(std::string_view label) {
  const Layout& layout = app.outline().layout;
  for (const std::string& name : wordings_of(label)) {
    for (const Layout::Node& node : layout.nodes()) {
      const bool is_named = node.target.label == name || node.target.value == name;
      if (node.target.is_active() && is_named) return node;
    }
  }
  throw Error("\"{}\" is no target among: {}", label, text());
}

void TestApp::choose(std::string_view label) {
  app.handle({Kind::choose, target(label).target.id});
}

void TestApp::click_on(std::string_view label, std::optional<double> seconds) {
  app.handle({Kind::focus, target(label).target.id});
  click(target(label).box.center(), seconds);
}

void TestApp::swipe(Vec from, Vec to) {
  app.handle({Kind::press, "", from, true});
  app.handle({Kind::point, "", to, true});
  app.handle({Kind::release, "", to, true});
}

void TestApp::run(double seconds, double frames_a_second) {
  for (long frame = std::lround(seconds * frames_a_second); frame > 0; --frame) {
    app.advance(1 / frames_a_second);
  }
}

std::string TestApp::text() {
  DisplayList list;
  app.draw(list);
  return text_in(list);
}

}  // namespace broadside
