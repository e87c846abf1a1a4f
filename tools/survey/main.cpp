// survey levels | help | aims | sets | study | runs
#include <CLI/CLI.hpp>

#include "survey.h"

int main(int argc, char** argv) try {
  CLI::App app("Plays many games, and checks the promises of their rules.");
  app.require_subcommand(1);

  std::string folder = "/usr/share/games/lbreakouthd/levels";
  int sample = 0;
  std::uint64_t seed = 1;
  CLI::App* levels = app.add_subcommand("levels", "The autoplayer ends every level of every set");
  levels->add_option("folder", folder, "Where the sets are")->capture_default_str();
  levels->add_option("--sample", sample, "Only this many levels, chosen by the seed");
  levels->add_option("--seed", seed)->capture_default_str();

  int games = 20;
  app.add_subcommand("help", "How long the last bricks take, with help on and off")
      ->add_option("--games", games, "On each campaign level; eight times as many on each text")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();

  int tries = 60;
  std::string difficulty;
  CLI::App* aims = app.add_subcommand("aims", "Whether the campaign's stars can be earned");
  aims->add_option("--games", tries, "On each level")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  aims->add_option("--difficulty", difficulty, "Only this one");

  int first = 1;
  int stride = 1;
  CLI::App* sets = app.add_subcommand("sets", "Whether the sets' ratings agree with playing them");
  sets->add_option("folder", folder, "Where the sets are")->capture_default_str();
  sets->add_option("--from", first, "The first set, by name")->check(CLI::PositiveNumber);
  sets->add_option("--every", stride, "Only one set in so many")->check(CLI::PositiveNumber);
  sets->add_option("--seed", seed)->capture_default_str();

  int sittings = 240;
  CLI::App* study = app.add_subcommand("study", "Whether a sitting grades knowledge alone");
  study->add_option("--sittings", sittings, "For each stand-in")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();

  broadside::survey::RunSurveyPlan plan;
  CLI::App* runs =
      app.add_subcommand("runs", "Whether runs, their perks and builds are in balance");
  runs->add_option("game", plan.game, "Only this one")->check(CLI::IsMember({"words", "brickout"}));
  runs->add_option("--field", plan.field, "Word Breaker's")->capture_default_str();
  runs->add_option("--runs", plan.runs, "For each way of choosing")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  runs->add_option("--each", plan.each, "For each perk and build; 0 leaves them out")
      ->check(CLI::NonNegativeNumber)
      ->capture_default_str();

  CLI11_PARSE(app, argc, argv);
  if (aims->parsed()) return broadside::survey::survey_aims(tries, difficulty);
  if (sets->parsed()) return broadside::survey::survey_ratings(folder, first, stride, seed);
  if (runs->parsed()) return broadside::survey::survey_runs(plan);
  if (study->parsed()) return broadside::survey::survey_study(sittings);
  return levels->parsed() ? broadside::survey::survey_levels(folder, sample, seed)
                          : broadside::survey::survey_help(games);
} catch (const std::exception& error) {
  std::fprintf(stderr, "survey: %s\n", error.what());
  return 1;
}
