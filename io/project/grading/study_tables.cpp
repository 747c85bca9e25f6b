#include "io/project/parts.h"

#include "io/project/migrations/migrations.h"
#include "model/settings/grading_settings.h"

namespace io {
namespace {

namespace limits = model::limits;
using model::keyOf;
using sqlite::Database;
using sqlite::Statement;

constexpr auto schema = R"(
CREATE TABLE grade (id INTEGER PRIMARY KEY, name TEXT NOT NULL, colour TEXT NOT NULL) STRICT;
CREATE TABLE indicator (id INTEGER PRIMARY KEY, name TEXT NOT NULL, criterion TEXT NOT NULL,
    unit TEXT NOT NULL, weight TEXT NOT NULL, type TEXT NOT NULL, relation TEXT NOT NULL,
    measured INTEGER NOT NULL, veto INTEGER NOT NULL) STRICT;
CREATE TABLE standard (indicator INTEGER REFERENCES indicator, grade INTEGER REFERENCES grade,
    text TEXT NOT NULL, PRIMARY KEY (indicator, grade)) STRICT, WITHOUT ROWID;
CREATE TABLE object (id INTEGER PRIMARY KEY, name TEXT NOT NULL) STRICT;
CREATE TABLE note_column (id INTEGER PRIMARY KEY, heading TEXT NOT NULL) STRICT;
)";

const CellView measurements{"measurement", "indicator", "object"};
const CellView notes{"note", "note_column", "object"};

void writeStandards(Database& database, const model::GradingStudy& study) {
    database.prepare("UPDATE project SET best = ?, plain_numbers = ?")
        .run(study.best ? keyOf(*study.best) : QString(),
             study.plainNumbers ? keyOf(*study.plainNumbers) : QString());
    Statement grade = database.prepare("INSERT INTO grade VALUES (?, ?, ?)");
    forEachNumbered(study.grades,
                    [&](qint64 id, const model::Grade& each) { grade.run(id, each.name, each.colour); });
    Statement indicator = database.prepare("INSERT INTO indicator VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Statement standard = database.prepare("INSERT INTO standard VALUES (?, ?, ?)");
    forEachNumbered(study.indicators, [&](qint64 owner, const model::Indicator& each) {
        indicator.run(owner, each.name, each.criterion, each.unit, each.weight, each.type, each.relation,
                      each.measured, each.veto);
        writeTexts(standard, owner, each.standards);
    });
}

void readStandards(Database& database, model::GradingStudy& study) {
    Statement head = database.prepare("SELECT best, plain_numbers FROM project");
    require(head.next());
    study.best = model::fromKey<fuzzy::BestEnd>(head.text(0));
    study.plainNumbers = model::fromKey<fuzzy::PlainNumbers>(head.text(1));
    readList(database.prepare("SELECT id, name, colour FROM grade ORDER BY id"), limits::grades, study.grades,
             [](const Statement& row) { return model::Grade{row.text(1), row.text(2)}; });
    require(study.gradeCount() >= 2);
    readList(database.prepare("SELECT id, name, criterion, unit, weight, type, relation, measured, veto "
                              "FROM indicator ORDER BY id"),
             limits::indicators, study.indicators, [&](const Statement& row) {
                 return model::Indicator{.name = row.text(1),
                                         .criterion = row.text(2),
                                         .unit = row.text(3),
                                         .weight = row.text(4),
                                         .type = row.text(5),
                                         .relation = row.text(6),
                                         .measured = row.integer(7) != 0,
                                         .veto = row.integer(8) != 0,
                                         .standards = QStringList(study.gradeCount())};
             });
    for (Statement row = database.prepare("SELECT indicator, grade, text FROM standard"); row.next();)
        referredTo(referredTo(study.indicators, row, 0).standards, row, 1) = row.text(2);
}

void writeObjects(Database& database, const model::GradingStudy& study) {
    Statement object = database.prepare("INSERT INTO object VALUES (?, ?)");
    forEachNumbered(study.objects.texts(), [&](qint64 id, const QString& name) { object.run(id, name); });
    Statement column = database.prepare("INSERT INTO note_column VALUES (?, ?)");
    forEachNumbered(study.notes, [&](qint64 id, const model::Note& each) { column.run(id, each.heading); });
    writeColumns(database, measurements, study.indicators, &model::Indicator::values);
    writeColumns(database, notes, study.notes, &model::Note::values);
}

void readObjects(Database& database, model::GradingStudy& study) {
    readList(database.prepare("SELECT id, name FROM object ORDER BY id"), limits::objects, study.objects,
             [](const Statement& row) { return row.text(1); });
    const model::Cells blank(study.objectCount());
    for (model::Indicator& indicator : study.indicators)
        indicator.values = blank;
    readList(database.prepare("SELECT id, heading FROM note_column ORDER BY id"),
             limits::cells / std::max(study.objectCount(), 1), study.notes,
             [&](const Statement& row) { return model::Note{row.text(1), blank}; });
    readColumns(database, measurements, study.indicators, &model::Indicator::values);
    readColumns(database, notes, study.notes, &model::Note::values);
}

} // namespace

void write(Database& database, const model::GradingStudy& study, const model::TrainedResults& trained) {
    database.execute(schema);
    for (const auto part : {writeStandards, writeObjects, writeEvaluation, writePlan, writeJudgement})
        part(database, study);
    writeSettings(database, 1, study.options);
    if (trained.network)
        writeTrained(database, *trained.network);
}

void read(Database& database, model::GradingStudy& study, model::TrainedResults& trained) {
    for (const auto part : {readStandards, readObjects, readEvaluation, readPlan, readJudgement})
        part(database, study);
    study.options = hasOldTables(database) ? readOldGradingSettings(database)
                                           : readSettings<fuzzy::MethodOptions>(database, 1);
    trained.network = readTrained(database, study);
}

} // namespace io
