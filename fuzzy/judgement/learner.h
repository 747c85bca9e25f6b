#pragma once

#include <cstdint>
#include <span>
#include <vector>

// Learns how judges grade: each indicator's bounds and share, and how a bad one drags the whole down. The
// errors are propagated back through the shares and the fuzzy layer into the bounds.
// Levels and grades count from the best end here, and values rise towards the worst.
namespace fuzzy::judgement {

struct Row {
    enum class Kind : std::uint8_t {
        Levels,   // its values are levels already
        Directed, // they are known to rise towards the worst
        Presumed, // they do so unless the cases clearly say otherwise
        Undirected,
    };

    double weight = 0;
    Kind kind = Kind::Levels;
    std::vector<double> knots; // the ends of the grades; none to start from the data
    double drag = 1;           // by which its worth is multiplied where the worst is sought
    double sign = 1;           // by which its values are multiplied first
};

struct Case {
    std::vector<double> values; // one for each row; NaN if it is missing
    int grade = 0;
    int vetoGrade = 1; // the best that its vetoes allow
};

// Each level has a worth from 0 to 1, which rises by its span over each grade. An object has the level whose
// worth is the mean of its rows' worths, and of the worst and the best of them.
struct Model {
    std::vector<Row> rows; // with their shares as weights
    double worst = 0;
    double best = 0;
    std::vector<double> spans;

    double level(std::span<const double> values) const;
    // The plain mean of the levels, under the rows' weights.
    double mean(std::span<const double> values) const;
};

enum class Freedom : std::uint8_t {
    Shares,      // with equal spans
    Combination, // the rows keep their knots, and their weights among themselves
    Everything,
};

// The likeliest, given that it should stay near the rows' own knots and weights. It draws no random numbers.
// A row without knots must have two different values.
Model learn(const std::vector<Row>& rows, std::span<const Case> cases, int grades, Freedom freedom);

} // namespace fuzzy::judgement
