#include "editors/common/work.h"

#include "core/text/sentence.h"
#include "editors/common/draft_store.h"

namespace broadside::editors {
namespace {

constexpr double kKeepEverySeconds = 0.5;

}  // namespace

Work::Work(shell::App& app, const EditorKind& editor, Draft draft)
    : app_(app), editor_(editor), draft_(std::move(draft)) {
  if (!draft_.id.empty()) kept_digest_ = load_draft(editor, draft_.id, app.profile()).digest();
}

void Work::show(int page) {
  draft_.shown = std::clamp(page, 0, page_count() - 1);
  may_merge_ = false;
  if (!draft_.id.empty()) is_kept_ = false;
}

void Work::rename(std::string name) {
  draft_.name = std::move(name);
  note_change();
}

void Work::note_saved(std::string path, std::string file_digest) {
  draft_.path = std::move(path);
  draft_.file_digest = std::move(file_digest);
  draft_.saved_name = draft_.name;
  draft_.saved_digest = draft_.digest();
  is_kept_ = false;
  keep();
}

void Work::change_page(Page page, std::string_view merging) {
  replace(draft_.shown, 1, {std::move(page)}, draft_.shown, merging);
}

void Work::change_all(Pages pages, std::string_view merging) {
  const int shown = std::min(draft_.shown, static_cast<int>(pages.size()) - 1);
  replace(0, page_count(), std::move(pages), shown, merging);
}

void Work::add_pages(Pages pages) {
  if (draft_.pages.size() + pages.size() > Draft::kMaxPages) {
    throw Error("{}", tr("That would be too many. Start another."));
  }
  replace(draft_.shown + 1, 0, std::move(pages), draft_.shown + 1);
}

void Work::delete_page() {
  if (page_count() == 1) return change_page(editor_.blank_page());
  replace(draft_.shown, 1, {}, std::min(draft_.shown, page_count() - 2));
}

void Work::move_page(int by) {
  const int to = draft_.shown + by;
  if (to < 0 || to >= page_count()) return;
  const int first = std::min(draft_.shown, to);
  replace(first, 2, {draft_.pages[first + 1], draft_.pages[first]}, to);
}

void Work::replace(int at, int count, Pages after, int shown, std::string_view merging) {
  Pages before(draft_.pages.begin() + at, draft_.pages.begin() + at + count);
  if (before == after) return show(shown);
  Step step{at, std::move(before), std::move(after), draft_.shown, shown, std::string(merging)};
  if (may_merge_ && !merging.empty() && done_.back().merging == merging) {
    done_.back().after = step.after;
  } else {
    done_.push_back(step);
  }
  undone_.clear();
  splice(at, step.before, step.after, shown);
  may_merge_ = true;
}

void Work::undo() {
  if (!can_undo()) return;
  const Step& step = undone_.emplace_back(std::move(done_.back()));
  done_.pop_back();
  splice(step.at, step.after, step.before, step.shown_before);
}

void Work::redo() {
  if (!can_redo()) return;
  const Step& step = done_.emplace_back(std::move(undone_.back()));
  undone_.pop_back();
  splice(step.at, step.before, step.after, step.shown_after);
}

void Work::splice(int at, const Pages& from, const Pages& to, int shown) {
  const auto first = draft_.pages.begin() + at;
  draft_.pages.insert(draft_.pages.erase(first, first + std::ssize(from)), to.begin(), to.end());
  show(shown);
  note_change();
}

void Work::note_change() {
  is_kept_ = false;
  if (!is_keeping()) keep();
}

void Work::advance(double seconds) {
  if (!is_keeping()) return;
  rest_seconds_ -= seconds;
  if (!is_keeping()) keep();
}

void Work::keep() {
  if (is_kept_) return;
  try {
    if (!may_replace_stored()) {
      draft_.id.clear();
      app_.notify(tr("Another window has changed this too. Both versions are kept, under Make."));
    }
    if (draft_.id.empty()) draft_.id = new_draft_id(editor_, app_);
    written_digest_ = store_draft(editor_, draft_, app_.profile());
    kept_digest_ = draft_.digest();
    is_kept_ = true;
    rest_seconds_ = kKeepEverySeconds;
  } catch (const Error& error) {
    app_.profile().report(error.what());
  }
}

std::optional<Draft> Work::changed_elsewhere() const {
  Host& host = app_.profile().host;
  if (draft_.id.empty() || !host.exists(draft_path(editor_, draft_.id, host))) return std::nullopt;
  if (digest_of_stored(editor_, draft_.id, host) == written_digest_) return std::nullopt;
  Draft stored = load_draft(editor_, draft_.id, app_.profile());
  return stored.digest() == kept_digest_ ? std::nullopt : std::optional(std::move(stored));
}

bool Work::may_replace_stored() const {
  try {
    return !changed_elsewhere();
  } catch (const Error&) {
    return false;  // it may be a later version's
  }
}

void Work::refresh() {
  if (draft_.digest() != kept_digest_) return keep();
  std::optional<Draft> theirs = changed_elsewhere();
  if (!theirs) return;
  theirs->shown = std::min(draft_.shown, static_cast<int>(theirs->pages.size()) - 1);
  done_.push_back({0, draft_.pages, theirs->pages, draft_.shown, theirs->shown});
  undone_.clear();
  may_merge_ = false;
  draft_ = std::move(*theirs);
  written_digest_.clear();
  kept_digest_ = draft_.digest();
  is_kept_ = true;
}

}  // namespace broadside::editors
