// Waiting for a file to be read: its progress, and a way to cancel.
#include "core/text/strings.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/setup/open_content.h"

namespace broadside::shell {
namespace {

// A shorter wait passes unmarked.
constexpr double kQuietSeconds = 0.25;

class ReadingScreen final : public Menu {
 public:
  ReadingScreen(App& app, std::string name, std::unique_ptr<ReadingJob> job,
                std::function<void(ReadResult)> done)
      : Menu(app), name_(std::move(name)), job_(std::move(job)), done_(std::move(done)) {}

  std::string title() const override {
    return tr("Reading {name}", {{"name", isolated(printable(file_name(name_), 80))}});
  }
  bool is_overlay() const override { return true; }
  bool is_opening_a_file() const override { return true; }
  bool is_animated() const override { return true; }
  // Until the panel shows, a second click or press was meant for the screen beneath.
  void handle(const Gesture& gesture) override {
    if (is_showing() || gesture.text == "Escape" || gesture.kind == Gesture::Kind::back)
      Menu::handle(gesture);
  }

  void animate(double seconds) override {
    waited_ += seconds;
    std::optional<ReadResult> result = job_->take_result();
    if (!result) return;
    app().pop();
    done_(std::move(*result));
  }

  void draw(DisplayList& list) override {
    if (is_showing()) Menu::draw(list);
  }

 private:
  bool is_showing() const { return waited_ >= kQuietSeconds; }

  void lay_out(ScreenLayout& screen) override {
    const Kit& kit = screen.kit();
    screen.add_panel(column_of(14, kit.heading(title()).aligned(Align::center).cut_after(3),
                               Kit::progress_bar(job_->progress()),
                               kit.button(tr("Cancel"), [this] { go_back(); })),
                     kit.room(400), screen.shape().safe);
  }

  void draw_behind(DisplayList& list) override {
    list.add(Box{app().shape().whole, kBlack.faded(0.5)});
  }

  std::string name_;
  std::unique_ptr<ReadingJob> job_;
  std::function<void(ReadResult)> done_;
  double waited_ = 0;  // seconds
};

}  // namespace

void read_with_progress(App& app, const GameKind& kind, const std::shared_ptr<const File>& file,
                        const Reading& reading, std::function<void(ReadResult)> done) {
  std::unique_ptr<ReadingJob> job = app.device().start_reading(kind, file, reading);
  if (std::optional<ReadResult> result = job->take_result()) return done(std::move(*result));
  app.push(reading_screen(app, file->name, std::move(job), std::move(done)));
}

std::unique_ptr<Screen> reading_screen(App& app, std::string name, std::unique_ptr<ReadingJob> job,
                                       std::function<void(ReadResult)> done) {
  return std::make_unique<ReadingScreen>(app, std::move(name), std::move(job), std::move(done));
}

}  // namespace broadside::shell
