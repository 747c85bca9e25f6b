#pragma once

#include "io/table/read_table.h"
#include "model/project.h"

#include <variant>

// What the command line asks for, and running it.
namespace app {

enum class Format : std::uint8_t { Table, Csv, Json };

enum class ExitStatus : std::uint8_t { Done = 0, BadData = 1, BadUsage = 2 };

struct Failure {
    // Most failures are a message from the io layer.
    Failure(QString text, ExitStatus code = ExitStatus::BadData) : message(std::move(text)), status(code) {}

    QString message;
    ExitStatus status;
};

template <class Value = void>
using Outcome = tl::expected<Value, Failure>;

struct WindowCommand {
    QString project;
};

// A setting that is not given keeps its default, or the project's own value.
struct GradeCommand {
    QString project, standards, objects, shares;
    io::ReadOptions reading;
    QString standardsSheet, objectsSheet;
    std::optional<fuzzy::PlainNumbers> values;
    std::optional<fuzzy::BestEnd> best;
    bool measuredOnly = false;

    std::optional<fuzzy::Method> method;
    std::optional<int> steps;
    std::optional<std::uint32_t> seed;
    int threads = 0;
    QString hidden, activation;
    std::optional<neural::Algorithm> trainer;
    std::optional<int> epochs;
    std::optional<double> goal, rate, momentum;

    Format format = Format::Table;
    QString save, samples, output;
};

enum class ChartKind : std::uint8_t { Ranking, Radar, Curve, Errors, Network };

struct ChartCommand {
    QString project, output;
    ChartKind kind = ChartKind::Ranking;
    QString object, indicator;
    int threads = 0;
};

struct TableCommand {
    QString file;
    io::ReadOptions reading;
    Format format = Format::Table;
};

using Command = std::variant<WindowCommand, GradeCommand, ChartCommand, TableCommand>;

Outcome<> run(const WindowCommand& command);
Outcome<> run(const GradeCommand& command);
Outcome<> run(const ChartCommand& command);
Outcome<> run(const TableCommand& command);

} // namespace app
