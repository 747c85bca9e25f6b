#include "io/project/migrations/migrations.h"
#include "io/project/parts.h"
#include "io/project/rows.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace io {
namespace {

using sqlite::Database;
using sqlite::Statement;

constexpr auto schema = R"(
CREATE TABLE report (title TEXT NOT NULL, authors TEXT NOT NULL, organisation TEXT NOT NULL,
    date TEXT NOT NULL, language TEXT NOT NULL, greyscale INTEGER NOT NULL, most_objects INTEGER NOT NULL,
    reordered INTEGER NOT NULL, names_experts INTEGER NOT NULL) STRICT;
CREATE TABLE word_template (name TEXT NOT NULL, file BLOB NOT NULL) STRICT;
CREATE TABLE chapter (id INTEGER PRIMARY KEY, section TEXT NOT NULL, name TEXT NOT NULL, title TEXT NOT NULL,
    omitted INTEGER NOT NULL, generated INTEGER NOT NULL) STRICT;
CREATE TABLE passage (id INTEGER PRIMARY KEY, chapter INTEGER NOT NULL REFERENCES chapter, kind TEXT NOT NULL,
    text TEXT NOT NULL, content ANY NOT NULL) STRICT;
)";

constexpr int mostChapters = 100'000;

QString toJson(const QList<QStringList>& rows) {
    QJsonArray array;
    for (const QStringList& row : rows)
        array << QJsonArray::fromStringList(row);
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

// There is at least one cell, and the rows are of one length.
QList<QStringList> rowsOf(const QString& json) {
    const QJsonArray array = QJsonDocument::fromJson(json.toUtf8()).array();
    QList<QStringList> rows;
    for (const QJsonValue row : array) {
        rows << row.toVariant().toStringList();
        require(rows.back().size() == rows.front().size());
    }
    require(!rows.value(0).isEmpty());
    return rows;
}

void writePassage(Statement& insert, qint64 chapter, const model::Passage& passage) {
    std::visit(base::Overloaded{[&](const model::Prose& prose) {
                                    insert.run(chapter, model::keyOf(prose.style), prose.text, QString());
                                },
                                [&](const model::OwnTable& table) {
                                    insert.run(chapter, QString("table"), table.caption, toJson(table.rows));
                                },
                                [&](const model::OwnPicture& picture) {
                                    insert.run(chapter, QString("picture"), picture.caption, picture.file);
                                },
                                [&](const model::PlacedExhibit& placed) {
                                    insert.run(chapter,
                                               QString(placed.isChart ? "study-chart" : "study-table"),
                                               placed.caption, toJson({{placed.kind, placed.item}}));
                                }},
               passage);
}

model::Passage readPassage(const Statement& row) {
    const QString kind = row.text(1);
    if (kind == "table")
        return model::OwnTable{row.text(2), rowsOf(row.text(3))};
    if (kind == "picture")
        return model::OwnPicture{row.text(2), row.blob(3)};
    if (kind != "study-chart" && kind != "study-table")
        return model::Prose{row.text(2), choice<model::Prose::Style>(kind)};
    const QStringList names = rowsOf(row.text(3)).front();
    return model::PlacedExhibit{kind == "study-chart", names.front(), names.value(1), row.text(2)};
}

void readOutline(Database& database, model::ReportOptions& options) {
    Statement flags = database.prepare("SELECT reordered, names_experts FROM report");
    require(flags.next());
    options.isReordered = flags.integer(0) != 0;
    options.namesExperts = flags.integer(1) != 0;
    if (Statement row = database.prepare("SELECT name, file FROM word_template"); row.next()) {
        options.templateName = row.text(0);
        options.wordTemplate = row.blob(1);
    }
    readList(database.prepare("SELECT id, section, name, title, omitted, generated FROM chapter ORDER BY id"),
             mostChapters, options.chapters, [](const Statement& row) {
                 return model::Chapter{{choice<model::ReportSection>(row.text(1)), row.text(2)},
                                       row.text(3),
                                       row.integer(4) != 0,
                                       row.integer(5) != 0};
             });
    for (Statement row = database.prepare("SELECT chapter, kind, text, content FROM passage ORDER BY id");
         row.next();)
        referredTo(options.chapters, row, 0).passages << readPassage(row);
}

} // namespace

void writeReportOptions(Database& database, const model::ReportOptions& options) {
    if (options == model::ReportOptions())
        return;
    database.execute(schema);
    database.prepare("INSERT INTO report VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .run(options.title, options.authors, options.organisation, options.date,
             model::keyOf(options.language), options.greyscale, options.mostObjects, options.isReordered,
             options.namesExperts);
    if (!options.wordTemplate.isEmpty())
        database.prepare("INSERT INTO word_template VALUES (?, ?)")
            .run(options.templateName, options.wordTemplate);
    Statement chapters = database.prepare("INSERT INTO chapter VALUES (?, ?, ?, ?, ?, ?)");
    Statement passages = database.prepare("INSERT INTO passage VALUES (NULL, ?, ?, ?, ?)");
    forEachNumbered(options.chapters, [&](qint64 id, const model::Chapter& chapter) {
        chapters.run(id, model::keyOf(chapter.key.section), chapter.key.name, chapter.title,
                     chapter.isOmitted, chapter.hasGeneratedText);
        for (const model::Passage& passage : chapter.passages)
            writePassage(passages, id, passage);
    });
}

model::ReportOptions readReportOptions(Database& database) {
    if (!database.hasTable("report"))
        return {};
    Statement row = database.prepare(
        "SELECT title, authors, organisation, date, language, greyscale, most_objects FROM report");
    require(row.next());
    model::ReportOptions options{row.text(0),
                                 row.text(1),
                                 row.text(2),
                                 row.text(3),
                                 choice<model::ReportLanguage>(row.text(4)),
                                 row.integer(5) != 0,
                                 within(row.integer(6), 1, model::ReportOptions::objectsLimit)};
    if (database.version() < 5)
        options.chapters = readOldSections(database);
    else
        readOutline(database, options);
    return options;
}

} // namespace io
