#include "end_to_end/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "support/errors.h"

namespace broadside {
namespace {

std::string contents(int descriptor) {
  return read_bytes("/proc/self/fd/" + std::to_string(descriptor));
}

int exit_status(int raw) {
  return WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
}

}  // namespace

bool eventually(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

Process::Process(const Arguments& command, const std::string& input)
    : out_(memfd_create("out", MFD_CLOEXEC)), err_(memfd_create("err", MFD_CLOEXEC)) {
  std::vector<char*> argv;
  for (const std::string& word : command) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, out_, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, err_, STDERR_FILENO);
  const int failure = posix_spawnp(&id_, argv[0], &files, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (failure != 0) throw std::runtime_error("cannot run " + command[0]);
}

Process::~Process() {
  if (is_running()) {
    signal(SIGTERM);
    if (!eventually([this] { return !is_running(); })) signal(SIGKILL);
  }
  close(out_);
  close(err_);
}

bool Process::is_running() {
  int raw = 0;
  if (!status_ && waitpid(id_, &raw, WNOHANG) == id_) status_ = exit_status(raw);
  return !status_;
}

void Process::signal(int number) const {
  if (!status_) kill(id_, number);
}

Finished Process::wait() {
  int raw = 0;
  if (!status_ && waitpid(id_, &raw, 0) == id_) status_ = exit_status(raw);
  return {status_.value(), contents(out_), contents(err_)};
}

std::string Process::out_so_far() const {
  return contents(out_);
}

void fake_program(const Scratch& scratch, const std::string& name, const std::string& script) {
  const std::string program = scratch.write("bin/" + name, "#!/bin/sh\n" + script + '\n');
  std::filesystem::permissions(program, std::filesystem::perms::owner_all);
  setenv("PATH", (scratch.path("bin:") + std::getenv("PATH")).c_str(), 1);
}

Arguments broadside_with(const Arguments& arguments) {
  // The tests are built beside it.
  Arguments command{std::filesystem::read_symlink("/proc/self/exe").replace_filename("broadside")};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

Finished run_broadside(const Arguments& arguments, const std::string& input) {
  return Process(broadside_with(arguments), input).wait();
}

testing::AssertionResult is_refusal(const Finished& run, std::string_view part, int status) {
  if (run.status != status || !run.out.empty() || run.err.find('\n') != run.err.size() - 1) {
    return testing::AssertionFailure() << "status " << run.status << ": " << run.out << run.err;
  }
  return mentions(run.err, part);
}

std::string json_value(const std::string& json, const std::string& key) {
  const std::size_t found = json.find('"' + key + "\":");
  if (found == std::string::npos) return "";
  const std::size_t start = found + key.size() + 3;
  return json.substr(start, json.find_first_of(",}", start) - start);
}

}  // namespace broadside
