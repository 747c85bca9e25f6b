#include "io/project/parts.h"

#include "io/project/shared_tables.h"
#include "model/grading/keys.h"

namespace io {
namespace {

namespace limits = model::limits;
using model::keyOf;
using sqlite::Database;
using sqlite::Statement;

constexpr auto schema = R"(
CREATE TABLE evaluation (basis TEXT NOT NULL, important REAL NOT NULL, secondary REAL NOT NULL,
    unimportant REAL NOT NULL, formula TEXT NOT NULL, data_share REAL NOT NULL, pooling TEXT NOT NULL,
    fuzzy_operator TEXT NOT NULL, has_periods INTEGER NOT NULL) STRICT;
CREATE TABLE importance (indicator INTEGER PRIMARY KEY REFERENCES indicator, text TEXT NOT NULL) STRICT;
CREATE TABLE data_weight (indicator INTEGER PRIMARY KEY REFERENCES indicator, value REAL NOT NULL) STRICT;
CREATE TABLE period (object INTEGER PRIMARY KEY REFERENCES object, text TEXT NOT NULL) STRICT;
CREATE TABLE expert (id INTEGER PRIMARY KEY, name TEXT NOT NULL) STRICT;
CREATE TABLE judgement (expert INTEGER REFERENCES expert, first TEXT, second TEXT, ratio REAL NOT NULL,
    PRIMARY KEY (expert, first, second)) STRICT, WITHOUT ROWID;
CREATE TABLE score (indicator INTEGER REFERENCES indicator, expert INTEGER REFERENCES expert,
    object INTEGER REFERENCES object, text TEXT NOT NULL,
    PRIMARY KEY (indicator, expert, object)) STRICT, WITHOUT ROWID;
CREATE TABLE precedent (id INTEGER PRIMARY KEY, name TEXT NOT NULL, grade TEXT NOT NULL) STRICT;
)";

const CellView precedentValues{"precedent_value", "indicator", "precedent"};

void writePanel(Database& database, const model::GradingStudy& study) {
    auto expert = database.prepare("INSERT INTO expert VALUES (?, ?)");
    auto judgement = database.prepare("INSERT INTO judgement VALUES (?, ?, ?, ?)");
    forEachNumbered(study.experts, [&](qint64 id, const model::Expert& each) {
        expert.run(id, each.name);
        for (const auto& [pair, ratio] : each.judgements.asKeyValueRange())
            judgement.run(id, pair.first, pair.second, ratio);
    });
    auto score = database.prepare("INSERT INTO score VALUES (?, ?, ?, ?)");
    forEachNumbered(study.indicators, [&](qint64 indicator, const model::Indicator& each) {
        forEachNumbered(each.scores, [&](qint64 id, const model::Cells& cells) {
            forEachNumbered(cells.texts(), [&](qint64 object, const QString& text) {
                if (!text.isEmpty())
                    score.run(indicator, id, object, text);
            });
        });
    });
}

void readPanel(Database& database, model::GradingStudy& study) {
    readList(database.prepare("SELECT id, name FROM expert ORDER BY id"), limits::experts, study.experts,
             [](const Statement& row) { return model::Expert{row.text(1)}; });
    for (Statement row = database.prepare("SELECT expert, first, second, ratio FROM judgement"); row.next();)
        referredTo(study.experts, row, 0).judgements[{row.text(1), row.text(2)}] =
            between(row.real(3), 0.99 / limits::ratio, 1.01 * limits::ratio);
    for (Statement row = database.prepare("SELECT indicator, expert, object, text FROM score"); row.next();)
        setScore(study, within(row.integer(0), 1, study.indicatorCount()) - 1,
                 within(row.integer(1), 1, study.expertCount()) - 1,
                 within(row.integer(2), 1, study.objectCount()) - 1, row.text(3));
}

} // namespace

void writeEvaluation(Database& database, const model::GradingStudy& study) {
    const auto& [basis, classes, formula, dataShare, ahp] = study.weighting;
    database.execute(schema);
    database.prepare("INSERT INTO evaluation VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .run(keyOf(basis), classes[0], classes[1], classes[2], formula ? keyOf(*formula) : QString(),
             dataShare, keyOf(study.pooling), keyOf(study.fuzzyOperator), study.periods.has_value());
    auto period = database.prepare("INSERT INTO period VALUES (?, ?)");
    forEachNumbered(study.periods.value_or(model::Cells()).texts(),
                    [&](qint64 id, const QString& text) { period.run(id, text); });
    auto precedent = database.prepare("INSERT INTO precedent VALUES (?, ?, ?)");
    forEachNumbered(study.precedents.texts(), [&](qint64 id, const QString& name) {
        precedent.run(id, name, study.knownGrades[id - 1]);
    });

    auto importance = database.prepare("INSERT INTO importance VALUES (?, ?)");
    auto dataWeight = database.prepare("INSERT INTO data_weight VALUES (?, ?)");
    forEachNumbered(study.indicators, [&](qint64 id, const model::Indicator& each) {
        if (!each.importance.isEmpty())
            importance.run(id, each.importance);
        if (each.dataWeight)
            dataWeight.run(id, *each.dataWeight);
    });
    writeColumns(database, precedentValues, study.indicators, &model::Indicator::precedents);
    writePanel(database, study);
}

void readEvaluation(Database& database, model::GradingStudy& study) {
    if (database.version() == 1)
        return;
    Statement head = database.prepare("SELECT basis, important, secondary, unimportant, formula, data_share, "
                                      "pooling, fuzzy_operator, has_periods FROM evaluation");
    require(head.next());
    const auto weight = [](double value) { return between(value, 0, 1e100); };
    study.weighting = {choice<model::Basis>(head.text(0)),
                       {weight(head.real(1)), weight(head.real(2)), weight(head.real(3))},
                       model::fromKey<fuzzy::DataFormula>(head.text(4)),
                       between(head.real(5), 0, 1)};
    study.pooling = choice<model::Pooling>(head.text(6));
    study.fuzzyOperator = choice<fuzzy::Operator>(head.text(7));
    if (head.integer(8) != 0) {
        study.periods.emplace(study.objectCount());
        for (Statement row = database.prepare("SELECT object, text FROM period"); row.next();)
            study.periods->set(within(row.integer(0), 1, study.objectCount()) - 1, row.text(1));
    }
    for (Statement row = database.prepare("SELECT indicator, text FROM importance"); row.next();)
        referredTo(study.indicators, row, 0).importance = row.text(1);
    for (Statement row = database.prepare("SELECT indicator, value FROM data_weight"); row.next();)
        referredTo(study.indicators, row, 0).dataWeight = weight(row.real(1));

    readList(database.prepare("SELECT id, name, grade FROM precedent ORDER BY id"), limits::precedents,
             study.precedents, [&](const Statement& row) {
                 study.knownGrades.append(row.text(2));
                 return row.text(1);
             });
    for (model::Indicator& indicator : study.indicators)
        indicator.precedents.resize(study.precedentCount());
    readColumns(database, precedentValues, study.indicators, &model::Indicator::precedents);
    readPanel(database, study);
}

} // namespace io
