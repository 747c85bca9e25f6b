#include "io/project/parts.h"

#include "io/project/shared_tables.h"
#include "model/grading/keys.h"

namespace io {
namespace {

using sqlite::Database;
using sqlite::Statement;

constexpr auto schema = R"(
CREATE TABLE procedure (derivation TEXT NOT NULL, ahp TEXT NOT NULL) STRICT;
CREATE TABLE locked (indicator INTEGER PRIMARY KEY REFERENCES indicator) STRICT;
CREATE TABLE former (indicator INTEGER PRIMARY KEY REFERENCES indicator, relation TEXT NOT NULL,
    weight REAL NOT NULL) STRICT;
CREATE TABLE former_standard (indicator INTEGER REFERENCES former, grade INTEGER REFERENCES grade,
    text TEXT NOT NULL, PRIMARY KEY (indicator, grade)) STRICT, WITHOUT ROWID;
CREATE TABLE card (expert INTEGER REFERENCES expert, id INTEGER, grade INTEGER NOT NULL REFERENCES grade,
    PRIMARY KEY (expert, id)) STRICT, WITHOUT ROWID;
CREATE TABLE card_profile (expert INTEGER, card INTEGER, criterion TEXT, grade INTEGER NOT NULL REFERENCES grade,
    PRIMARY KEY (expert, card, criterion), FOREIGN KEY (expert, card) REFERENCES card) STRICT, WITHOUT ROWID;
)";

} // namespace

void writeJudgement(Database& database, const model::GradingStudy& study) {
    database.execute(schema);
    database.prepare("INSERT INTO procedure VALUES (?, ?)")
        .run(study.derivation ? model::keyOf(*study.derivation) : QString(),
             model::keyOf(study.weighting.ahp));
    auto locked = database.prepare("INSERT INTO locked VALUES (?)");
    auto former = database.prepare("INSERT INTO former VALUES (?, ?, ?)");
    auto standard = database.prepare("INSERT INTO former_standard VALUES (?, ?, ?)");
    forEachNumbered(study.indicators, [&](qint64 id, const model::Indicator& each) {
        if (each.locked)
            locked.run(id);
        if (!each.former)
            return;
        former.run(id, each.former->relation, each.former->weight);
        forEachNumbered(each.former->standards,
                        [&](qint64 grade, const QString& text) { standard.run(id, grade, text); });
    });
    auto card = database.prepare("INSERT INTO card VALUES (?, ?, ?)");
    auto profile = database.prepare("INSERT INTO card_profile VALUES (?, ?, ?, ?)");
    forEachNumbered(study.experts, [&](qint64 expert, const model::Expert& judge) {
        forEachNumbered(judge.cards, [&](qint64 id, const model::Card& each) {
            card.run(expert, id, each.grade);
            for (const auto& [criterion, grade] : each.profile.asKeyValueRange())
                profile.run(expert, id, criterion, grade);
        });
    });
}

void readJudgement(Database& database, model::GradingStudy& study) {
    if (database.version() < 6)
        return;
    Statement head = database.prepare("SELECT derivation, ahp FROM procedure");
    require(head.next());
    study.derivation = model::fromKey<model::Derivation>(head.text(0));
    study.weighting.ahp = choice<fuzzy::AhpMethod>(head.text(1));
    for (Statement row = database.prepare("SELECT indicator FROM locked"); row.next();)
        referredTo(study.indicators, row, 0).locked = true;
    for (Statement row = database.prepare("SELECT indicator, relation, weight FROM former"); row.next();)
        referredTo(study.indicators, row, 0).former = {row.text(1), QStringList(study.gradeCount()),
                                                       between(row.real(2), 0, 2)};
    for (Statement row = database.prepare("SELECT indicator, grade, text FROM former_standard");
         row.next();) {
        std::optional<model::Former>& former = referredTo(study.indicators, row, 0).former;
        require(former.has_value());
        referredTo(former->standards, row, 1) = row.text(2);
    }
    const auto gradeIn = [&](const Statement& row, int column) {
        return within(row.integer(column), 1, study.gradeCount());
    };
    for (Statement row = database.prepare("SELECT expert, grade FROM card ORDER BY expert, id");
         row.next();) {
        QList<model::Card>& cards = referredTo(study.experts, row, 0).cards;
        require(cards.size() < model::limits::cards);
        cards.append({.grade = gradeIn(row, 1)});
    }
    for (Statement row = database.prepare("SELECT expert, card, criterion, grade FROM card_profile");
         row.next();)
        referredTo(referredTo(study.experts, row, 0).cards, row, 1).profile[row.text(2)] = gradeIn(row, 3);
}

} // namespace io
