// Waiting for a file to be read: its progress, and a way to cancel.
#include "core/text/strings.h"
#include "shell/screens/parts/menu.h"
#include "shell/screens/setup/origin.h"

namespace broadside::shell {
namespace {

// A shorter wait passes unmarked.
constexpr double kQuietSeconds = 0.25;
constexpr Rect kReadingPanel{200, 200, 400, 184};

class ReadingScreen final : public Menu {
 public:
  ReadingScreen(App& app, std::string name, std::unique_ptr<ReadingJob> job,
                std::function<void(ReadResult)> done)
      : Menu(app), name_(std::move(name)), job_(std::move(job)), done_(std::move(done)) {}

  std::string title() const override { return "Reading"; }
  std::string describe() override {
    return fmt::format("Reading {}. Escape cancels.", shown_name());
  }
  bool is_overlay() const override { return true; }
  bool is_opening_a_file() const override { return true; }
  bool is_moving() const override { return true; }
  // Until the panel shows, a second click or press was meant for the screen beneath.
  void handle(const Gesture& gesture) override {
    if (is_showing() || gesture.text == "Escape") Menu::handle(gesture);
  }

  void advance(double seconds) override {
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
  std::string shown_name() const { return isolated(printable(file_name(name_), 80)); }

  std::vector<Choice> choices() override {
    return {Choice::button(Rect::around({kField.center().x, kReadingPanel.bottom() - 42}, 160, 44),
                           "Cancel", [this] { go_back(); })};
  }

  void draw_behind(DisplayList& list) override {
    const Rect line{kReadingPanel.left + 24, kReadingPanel.top + 22, kReadingPanel.width - 48, 34};
    Rect bar{line.left, line.bottom() + 18, line.width, 10};
    list.add(Box{kField, kBlack.faded(0.5)});
    list.add(Box{kReadingPanel, kInk, 10, kPewter});
    list.add(Text{"Reading " + shown_name(), line, 20, kPaper, Align::center, true, Fit::cut});
    list.add(Box{bar, kPewter, 5});
    bar.width = std::round(between(bar.height, bar.width, job_->progress()));
    list.add(Box{bar, kLantern, 5});
  }

  std::string name_;
  std::unique_ptr<ReadingJob> job_;
  std::function<void(ReadResult)> done_;
  double waited_ = 0;  // seconds
};

}  // namespace

std::unique_ptr<Screen> reading_screen(App& app, std::string name, std::unique_ptr<ReadingJob> job,
                                       std::function<void(ReadResult)> done) {
  return std::make_unique<ReadingScreen>(app, std::move(name), std::move(job), std::move(done));
}

}  // namespace broadside::shell
