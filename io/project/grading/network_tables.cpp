#include "io/project/parts.h"

#include "io/project/migrations/migrations.h"

namespace io {
namespace {

namespace limits = model::limits;
using model::keyOf;
using sqlite::Database;
using sqlite::Statement;

constexpr auto schema = R"(
CREATE TABLE training (method TEXT NOT NULL, inputs_hash TEXT NOT NULL, seconds REAL NOT NULL,
    inputs INTEGER NOT NULL) STRICT;
CREATE TABLE network (id INTEGER PRIMARY KEY, trainer TEXT NOT NULL, stopped TEXT NOT NULL,
    epochs INTEGER NOT NULL, learning_mse REAL NOT NULL, check_mse REAL NOT NULL) STRICT;
CREATE TABLE epoch (network INTEGER REFERENCES network, id INTEGER, learning_mse REAL NOT NULL,
    check_mse REAL NOT NULL, PRIMARY KEY (network, id)) STRICT, WITHOUT ROWID;
CREATE TABLE learning (mixed_worth REAL NOT NULL) STRICT;
CREATE TABLE held_out (id INTEGER PRIMARY KEY, level REAL NOT NULL) STRICT;
CREATE TABLE learnt (name TEXT, id INTEGER, value REAL NOT NULL, PRIMARY KEY (name, id)) STRICT, WITHOUT ROWID;
)";

// The lists of `learnt`, which version 6 added.
void writeLearnt(Database& database, const model::Trained& trained) {
    auto insert = database.prepare("INSERT INTO learnt VALUES (?, ?, ?)");
    const auto write = [&](const QString& name, const auto& list) {
        forEachNumbered(list, [&](qint64 id, double value) { insert.run(name, id, value); });
    };
    if (const fuzzy::Teaching& teaching = trained.ensemble.front().teaching; !teaching.isEmpty()) {
        write("shares", teaching.shares);
        write("extremes", std::array{teaching.worst, teaching.best});
        write("spans", teaching.spans);
        write("drags", teaching.drags);
        write("criteria", teaching.criteria);
    }
    if (const auto& learning = trained.learning) {
        write("held_out_means", learning->heldOutMeans);
        write("keeps_weights", std::vector(learning->keepsWeights ? 1 : 0, 1));
        write("revised_agreeing",
              std::vector(learning->revisedAgreeing ? 1 : 0, learning->revisedAgreeing.value_or(0)));
    }
}

void readLearnt(Database& database, model::Trained& trained) {
    QHash<QString, std::vector<double>> lists;
    for (Statement row = database.prepare("SELECT name, value FROM learnt ORDER BY name, id"); row.next();)
        lists[row.text(0)].push_back(between(row.real(1), 0, limits::precedents));
    lists["extremes"].resize(2);
    const fuzzy::Teaching teaching{lists["shares"],
                                   lists["extremes"][0],
                                   lists["extremes"][1],
                                   lists["spans"],
                                   lists["drags"],
                                   lists["criteria"] | std::views::transform([](double each) {
                                       return static_cast<int>(each);
                                   }) | std::ranges::to<std::vector>()};
    for (fuzzy::TrainedNetwork& each : trained.ensemble)
        each.teaching = teaching;
    if (auto& learning = trained.learning) {
        learning->heldOutMeans = lists["held_out_means"];
        require(!learning->isOfStandards() ||
                learning->heldOutMeans.size() == learning->heldOutLevels.size());
        learning->keepsWeights = !lists["keeps_weights"].empty();
        for (const double count : lists["revised_agreeing"])
            learning->revisedAgreeing = static_cast<int>(count);
    }
}

} // namespace

void writeTrained(Database& database, const model::Trained& trained) {
    database.execute(schema);
    database.prepare("INSERT INTO training VALUES (?, ?, ?, ?)")
        .run(keyOf(trained.method), QString::fromLatin1(trained.inputsHash), trained.seconds,
             trained.ensemble.front().network.shape.inputs);
    writeNetworks(database, trained.ensemble | std::views::transform(&fuzzy::TrainedNetwork::network) |
                                std::ranges::to<std::vector>());
    Statement network = database.prepare("INSERT INTO network VALUES (?, ?, ?, ?, ?, ?)");
    Statement epoch = database.prepare("INSERT INTO epoch VALUES (?, ?, ?, ?)");
    forEachNumbered(trained.ensemble, [&](qint64 owner, const fuzzy::TrainedNetwork& each) {
        const neural::TrainingSummary& summary = each.summary;
        network.run(owner, keyOf(summary.algorithm), keyOf(summary.stopped), summary.epochs,
                    summary.error.learningMse, summary.error.checkMse);
        forEachNumbered(summary.history, [&](qint64 id, const neural::EpochError& error) {
            epoch.run(owner, id, error.learningMse, error.checkMse);
        });
    });
    writeLearnt(database, trained);
    if (!trained.learning)
        return;
    database.prepare("INSERT INTO learning VALUES (?)").run(trained.learning->mixedWorth);
    auto heldOut = database.prepare("INSERT INTO held_out VALUES (?, ?)");
    forEachNumbered(trained.learning->heldOutLevels,
                    [&](qint64 id, double level) { heldOut.run(id, level); });
}

std::shared_ptr<const model::Trained> readTrained(Database& database, const model::GradingStudy& study) {
    if (!database.hasTable("training"))
        return nullptr;
    Statement head = database.prepare("SELECT method, inputs_hash, seconds, inputs FROM training");
    if (!head.next())
        return nullptr;
    const QByteArray hash = head.text(1).toLatin1();
    model::Trained trained{choice<fuzzy::Method>(head.text(0)),
                           {},
                           hasOldTables(database) ? migratedHash(hash, study) : hash,
                           head.real(2)};
    const std::vector networks = readNetworks(database, within(head.integer(3), 1, limits::indicators + 2));
    readList(database.prepare(
                 "SELECT id, trainer, stopped, epochs, learning_mse, check_mse FROM network ORDER BY id"),
             std::ssize(networks), trained.ensemble, [&](const Statement& row) {
                 require(referredTo(networks, row, 0).shape == networks.front().shape);
                 return fuzzy::TrainedNetwork{referredTo(networks, row, 0),
                                              {choice<neural::Algorithm>(row.text(1)),
                                               choice<neural::StopReason>(row.text(2)),
                                               within(row.integer(3), 0, limits::epochs),
                                               {row.real(4), row.real(5)}}};
             });
    require(trained.ensemble.size() == networks.size());
    for (Statement row =
             database.prepare("SELECT network, learning_mse, check_mse FROM epoch ORDER BY network, id");
         row.next();)
        referredTo(trained.ensemble, row, 0).summary.history.push_back({row.real(1), row.real(2)});

    if (database.hasTable("learning")) {
        Statement row = database.prepare("SELECT mixed_worth FROM learning");
        if (row.next())
            readList(database.prepare("SELECT id, level FROM held_out ORDER BY id"), limits::precedents,
                     trained.learning.emplace(fuzzy::precedents::Learning{row.real(0)}).heldOutLevels,
                     [](const Statement& each) { return between(each.real(1), -1e100, 1e100); });
    }
    if (database.version() >= 6)
        readLearnt(database, trained);
    return std::make_shared<model::Trained>(std::move(trained));
}

} // namespace io
