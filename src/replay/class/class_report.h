// A class's results as words, JSON and CSV.
#pragma once

#include <string>
#include <vector>

#include "replay/class/class_results.h"

namespace broadside {

// The pupil's name, or else the file's.
std::string pupil_label(const PupilResult& pupil);
// "unfinished, assisted"; empty if nothing is amiss.
std::string pupil_marks(const PupilResult& pupil);
// To the nearest, except that 100 means all. 0 if none was asked.
int percent_right(const AnswerCounts& answers);

// Two tables for a terminal, without a last line ending.
std::string report_text(const ClassResults& results);
// One line.
std::string report_json(const ClassResults& results);
// Two tables with an empty row between them, as a spreadsheet opens them.
std::string report_csv(const ClassResults& results);

}  // namespace broadside
