#include "io/project/parts.h"

#include "io/project/shared_tables.h"
#include "model/grading/keys.h"

namespace io {
namespace {

using sqlite::Database;
using sqlite::Statement;

constexpr auto schema = R"(
CREATE TABLE indicator_detail (indicator INTEGER PRIMARY KEY REFERENCES indicator, code TEXT NOT NULL,
    graded_on TEXT NOT NULL) STRICT;
CREATE TABLE settled (indicator INTEGER PRIMARY KEY REFERENCES indicator, value INTEGER NOT NULL) STRICT;
CREATE TABLE score_bound (id INTEGER PRIMARY KEY, score REAL NOT NULL) STRICT;
CREATE TABLE overall (size_column TEXT NOT NULL) STRICT;
)";

const CellView reasons{"reason", "indicator", "object"};

} // namespace

void writePlan(Database& database, const model::GradingStudy& study) {
    database.execute(schema);
    auto detail = database.prepare("INSERT INTO indicator_detail VALUES (?, ?, ?)");
    auto settled = database.prepare("INSERT INTO settled VALUES (?, ?)");
    forEachNumbered(study.indicators, [&](qint64 id, const model::Indicator& each) {
        detail.run(id, each.code, model::keyOf(each.gradedOn));
        if (each.settled.has_value())
            settled.run(id, *each.settled);
    });
    writeColumns(database, reasons, study.indicators, &model::Indicator::reasons);
    auto bound = database.prepare("INSERT INTO score_bound VALUES (?, ?)");
    forEachNumbered(study.scoreBounds, [&](qint64 id, double score) { bound.run(id, score); });
    database.prepare("INSERT INTO overall VALUES (?)").run(study.sizeColumn);
}

void readPlan(Database& database, model::GradingStudy& study) {
    if (database.version() < 3)
        return;
    for (Statement row = database.prepare("SELECT indicator, code, graded_on FROM indicator_detail");
         row.next();) {
        model::Indicator& indicator = referredTo(study.indicators, row, 0);
        indicator.code = row.text(1);
        indicator.gradedOn = choice<model::GradedOn>(row.text(2));
    }
    for (model::Indicator& indicator : study.indicators)
        indicator.reasons.resize(study.objectCount());
    readColumns(database, reasons, study.indicators, &model::Indicator::reasons);
    for (model::Indicator& indicator : study.indicators)
        indicator.reasons.resize(indicator.reasons.areBlank() ? 0 : study.objectCount());
    readList(database.prepare("SELECT id, score FROM score_bound ORDER BY id"), model::limits::grades,
             study.scoreBounds, [](const Statement& row) { return between(row.real(1), -1e100, 1e100); });
    Statement overall = database.prepare("SELECT size_column FROM overall");
    require(overall.next());
    study.sizeColumn = overall.text(0);

    if (database.version() < 5)
        return;
    for (Statement row = database.prepare("SELECT indicator, value FROM settled"); row.next();)
        referredTo(study.indicators, row, 0).settled = row.integer(1) != 0;
}

} // namespace io
