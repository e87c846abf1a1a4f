#include "web/bridge/browser_files.h"

#include <algorithm>

namespace broadside::web {
namespace {

// Each append takes the file's next turn, which only one tab can have.
class TurnTakingFile final : public ClaimedFile {
 public:
  TurnTakingFile(JsValue files, std::string path, std::size_t size)
      : files_(std::move(files)), path_(std::move(path)), size_(size), turn_(latest_turn()) {}

  // It takes effect with the next append, so that a tab that has lost the file cuts nothing.
  void cut(std::size_t size) override { size_ = std::min(size_, size); }

  void append(std::string_view bytes) override {
    if (size_ > 0 && files_.call<JsValue>("find", path_).isUndefined()) {
      throw Error("{}: another tab has deleted it", path_);
    }
    if (latest_turn() != turn_) throw Error("{}: another tab has changed it", path_);
    files_.call<void>("takeTurn", path_, ++turn_, size_, lend(bytes));
    size_ += bytes.size();
  }

 private:
  int latest_turn() const { return files_.call<int>("latestTurn", path_); }

  JsValue files_;
  std::string path_;
  std::size_t size_;
  int turn_;
};

}  // namespace

JsValue BrowserFiles::find(const std::string& path) const {
  auto file = files_.call<JsValue>("find", path);
  if (file.isUndefined()) throw Error("{}: this browser no longer has it", path);
  return file;
}

File BrowserFiles::read_file(const std::string& path, std::size_t most) {
  return {path, read_part(path, 0, most)};
}

bool BrowserFiles::exists(const std::string& path) {
  return !files_.call<JsValue>("find", path).isUndefined();
}

std::vector<std::string> BrowserFiles::list_folder(const std::string& folder) {
  return emscripten::vecFromJSArray<std::string>(files_.call<JsValue>("list", folder));
}

BrowserFiles::FileInfo BrowserFiles::info(const std::string& path) {
  const JsValue file = find(path);
  return {file["size"].as<std::size_t>(), static_cast<std::int64_t>(file["changed"].as<double>())};
}

std::string BrowserFiles::read_part(const std::string& path, std::size_t offset, std::size_t most) {
  return find(path).call<std::string>("read", offset, most);
}

std::unique_ptr<ClaimedFile> BrowserFiles::claim(const std::string& path) {
  return std::make_unique<TurnTakingFile>(files_, path, size_of(path));
}

void BrowserFiles::append(const std::string& path, std::string_view bytes) {
  files_.call<void>("append", path, lend(bytes));
}

void BrowserFiles::replace(const std::string& path, std::string_view bytes) {
  files_.call<void>("replace", path, lend(bytes));
}

void BrowserFiles::rename(const std::string& from, const std::string& to) {
  files_.call<void>("move", find(from), from, to);
}

void BrowserFiles::remove(const std::string& path) {
  files_.call<void>("remove", path);
}

}  // namespace broadside::web
