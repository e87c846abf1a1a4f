#include "desktop/parsers/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "core/error.h"

namespace broadside::desktop {
namespace {

[[noreturn]] void fail_to_start(int code) {
  throw Error("its reader could not start: {}", std::generic_category().message(code));
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

struct Descriptor {
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  void reset() {
    if (number >= 0) close(std::exchange(number, -1));
  }

  int number = -1;
};

// A process and the pipe from it. It never outlives this object.
class Child {
 public:
  Child() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start(errno);
    reading_end_.number = ends[0];
    writing_end_.number = ends[1];
  }

  ~Child() {
    if (id_ == 0) return;
    kill(id_, SIGKILL);
    wait_for_exit();
  }

  int writing_end() const { return writing_end_.number; }

  ChildResult watch(pid_t id, std::chrono::seconds patience, documents::Progress& progress) {
    id_ = id;
    writing_end_.reset();
    // The cap on processor time holds even if this process is killed first.
    cap(id, RLIMIT_CPU, patience.count() + 1);
    cap(id, RLIMIT_CORE, 0);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    std::string output;
    std::vector<char> block(std::size_t{1} << 16);
    while (std::chrono::steady_clock::now() < deadline && output.size() <= kMaxChildOutput) {
      progress.report();
      pollfd pipe{.fd = reading_end_.number, .events = POLLIN};
      if (poll(&pipe, 1, 20) <= 0) continue;
      const ssize_t count = read(pipe.fd, block.data(), block.size());
      if (count == 0) return {wait_for_exit(), std::move(output)};
      if (count > 0) output.append(block.data(), count);
    }
    return {};
  }

  static void cap(pid_t id, decltype(RLIMIT_CPU) resource, rlim_t most) {
    const rlimit limit{most, most};
    prlimit(id, resource, &limit, nullptr);
  }

 private:
  int wait_for_exit() {
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : ChildResult::kKilled;
  }

  Descriptor reading_end_;
  Descriptor writing_end_;
  pid_t id_ = 0;
};

}  // namespace

ChildResult run_program(std::vector<std::string> arguments, std::string_view input,
                        std::chrono::seconds patience, documents::Progress& progress) {
  Descriptor file;
  file.number = memfd_create("document", MFD_CLOEXEC);
  if (file.number < 0 || !write_all(file.number, input)) fail_to_start(errno);
  lseek(file.number, 0, SEEK_SET);
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t at = 0; at < arguments.size(); ++at) words[at] = arguments[at].data();

  Child child;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, file.number, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, child.writing_end(), STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t id = 0;
  const int failure = posix_spawnp(&id, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure == ENOENT) return {ChildResult::kNotInstalled};
  if (failure != 0) fail_to_start(failure);
  Child::cap(id, RLIMIT_AS, kMaxChildMemory);
  return child.watch(id, patience, progress);
}

ChildResult run_forked(const std::function<std::string()>& work, std::chrono::seconds patience,
                       documents::Progress& progress) {
  Child child;
  const pid_t id = fork();
  if (id < 0) fail_to_start(errno);
  if (id > 0) return child.watch(id, patience, progress);

  // It keeps only the pipe, so it holds neither the window's connection nor another child's pipe.
  dup2(child.writing_end(), STDIN_FILENO);
  closefrom(STDIN_FILENO + 1);
  try {
    _exit(write_all(STDIN_FILENO, work()) ? 0 : 1);
  } catch (...) {
    _exit(1);
  }
}

}  // namespace broadside::desktop
