// Running real programs.
#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/scratch.h"

namespace broadside {

using Arguments = std::vector<std::string>;

struct Finished {
  int status = 0;  // the exit status, or 128 plus the signal
  std::string out;
  std::string err;
};

// Checks `holds` until it does, for up to a generous time. A loaded machine only makes it slower.
bool eventually(const std::function<bool()>& holds);

// If it is still running at the end of its scope, it is ended.
class Process {
 public:
  // `input` is the path of its standard input.
  explicit Process(const Arguments& command, const std::string& input = "/dev/null");
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  bool is_running();
  void signal(int number) const;
  Finished wait();
  std::string out_so_far() const;

 private:
  pid_t id_ = 0;
  int out_;
  int err_;
  std::optional<int> status_;
};

// Puts a shell script on the PATH, ahead of any real program of that name.
void fake_program(const Scratch& scratch, const std::string& name, const std::string& script);

// The built program, with these arguments.
Arguments broadside_with(const Arguments& arguments);
Finished run_broadside(const Arguments& arguments, const std::string& input = "/dev/null");

// Whether it ended with `status`, and printed nothing but one line of error that mentions `part`.
testing::AssertionResult is_refusal(const Finished& run, std::string_view part, int status = 1);

// The text of the first value that has `key` in a line of JSON, quotes and all.
std::string json_value(const std::string& json, const std::string& key);

}  // namespace broadside
