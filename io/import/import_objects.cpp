#include "io/import/import_objects.h"

#include "model/limits.h"
#include "model/text/value_text.h"
#include "model/tr.h"
#include "model/weighting/weights.h"

#include <QRegularExpression>

namespace io {
namespace {

// All at once, since a sheet lies in memory row by row.
std::vector<QStringList> cellsOf(const Import& import, const QList<int>& columns) {
    constexpr qsizetype rowsAtOnce = 256;
    std::vector<QStringList> cells(columns.size());
    for (QStringList& column : cells)
        column.reserve(import.rows.size());
    for (qsizetype first = 0; first < import.rows.size(); first += rowsAtOnce) {
        for (qsizetype index = 0; index < columns.size(); ++index) {
            for (qsizetype row = first; row < std::min(first + rowsAtOnce, import.rows.size()); ++row)
                cells[index] << import.layout.sheet.text(import.rows[row], columns[index]);
        }
    }
    return cells;
}

QStringList cellsOf(const Import& import, int column) {
    return cellsOf(import, QList{column}).front();
}

// A number to the right of the last heading means that its row has slipped, as an unquoted 1,000 makes it.
Result<> checkSlippedRows(const Import& import) {
    const Layout& layout = import.layout;
    for (auto column = layout.columns.size() - 1; column > 0 && layout.columns[column].heading.isEmpty();
         --column) {
        for (const int row : import.rows) {
            const QString& text = layout.sheet.text(row, static_cast<int>(column));
            if (layout.columns[column].role == Role::Note &&
                model::parseValue(text).kind == model::ValueText::Kind::Number)
                return tl::unexpected(
                    located(layout.sheet.address(row, static_cast<int>(column)),
                            Tr::tr("“%1” has no heading. Has its row slipped to the right?").arg(text)));
        }
    }
    return {};
}

Result<> readValues(Import& import, int column, QStringList model::Indicator::* cells, QStringList texts) {
    const Column& source = import.layout.columns[column];
    model::Indicator& indicator = import.project.indicators[source.indicator];
    if (!source.unit.isEmpty() && !indicator.unit.isEmpty() && !sameUnit(source.unit, indicator.unit))
        return tl::unexpected(located(
            import.layout.address(import.layout.headerRow, column),
            Tr::tr("The values are in %1, but the standards are in %2.").arg(source.unit, indicator.unit)));
    indicator.*cells = std::move(texts);
    // A heading's % belongs to each number under it.
    if (indicator.unit.isEmpty() && sameUnit(source.unit, "%")) {
        for (QString& value : indicator.*cells) {
            if (const auto parsed = model::parseValue(value);
                parsed.kind == model::ValueText::Kind::Number && !parsed.percent)
                value += u'%';
        }
    }
    return {};
}

// One that was left out for want of values comes back with them. Any other that stays out is named.
void settleUnmeasured(const model::Project& before, Import& import) {
    const auto hasValues = [](const model::Indicator& indicator) {
        return !std::ranges::all_of(indicator.values, &QString::isEmpty);
    };
    for (int index = 0; index < before.indicatorCount(); ++index) {
        if (before.indicators[index].measured || !hasValues(import.project.indicators.at(index)))
            continue;
        model::Indicator& indicator = import.project.indicators[index];
        indicator.measured = before.objectCount() > 0 && !hasValues(before.indicators[index]);
        import.notices << (indicator.measured ? Tr::tr("“%1” has values now, so it is back in the study.")
                                              : Tr::tr("“%1” has values, but is marked as not measured."))
                              .arg(indicator.name);
    }
}

// A list of names is enough for objects that a panel is to score.
bool listsOnlyNames(const Layout& layout) {
    return layout.kind == TableKind::Objects &&
           roleOfHeading(layout.columns.value(layout.columnWith(Role::ObjectName)).heading) ==
               Role::ObjectName &&
           std::ranges::all_of(layout.columnsWith(Role::Note), [&](int column) {
               return roleOfHeading(layout.columns[column].heading).has_value();
           });
}

// With periods, a blank name or period continues the one above, as a merged cell does once it is saved as
// CSV.
void fillDown(QStringList& cells) {
    for (int row = 1; row < cells.size(); ++row) {
        if (cells.at(row).isEmpty())
            cells[row] = cells.at(row - 1);
    }
}

// Scores follow their object's name and period.
void carryScoresOver(const model::Project& before, Import& import) {
    model::Project& project = import.project;
    if (std::ranges::all_of(before.indicators, &QList<QStringList>::isEmpty, &model::Indicator::scores))
        return;
    QHash<QString, int> objects;
    for (int object = 0; object < project.objectCount(); ++object)
        objects[project.objectLabel(object)] = object;
    QStringList lost;
    for (int index = 0; index < before.indicatorCount(); ++index) {
        project.indicators[index].scores.clear();
        for (int expert = 0; const QStringList& scores : before.indicators[index].scores) {
            for (int object = 0; object < scores.size(); ++object) {
                if (const int now = objects.value(before.objectLabel(object), -1); now >= 0)
                    setScore(project, index, expert, now, scores[object]);
                else if (!scores[object].isEmpty())
                    lost << before.objectLabel(object);
            }
            ++expert;
        }
    }
    lost.removeDuplicates();
    if (!lost.isEmpty())
        import.notices << Tr::tr("These are not in the table, so their scores go too: %1.")
                              .arg(Tr::list(lost).left(300));
}

void readObjectColumns(const model::Project& before, Import& import, const QStringList& names) {
    const Layout& layout = import.layout;
    model::Project& project = import.project;
    project.objects = names;
    project.periods.reset();
    if (const int column = layout.columnWith(Role::Period); column >= 0) {
        static const QRegularExpression wholeTail(R"((?<=^\d{4})\.0+$)"); // 2024.0
        project.periods = cellsOf(import, column);
        for (QString& period : *project.periods)
            period.remove(wholeTail);
        fillDown(project.objects);
        fillDown(*project.periods);
    }
    project.notes.clear();
    for (const int column : layout.columnsWith(Role::Note))
        project.notes.append({layout.columns[column].heading, cellsOf(import, column)});
    carryScoresOver(before, import);
}

Result<> readPrecedentColumns(Import& import, const QStringList& names) {
    const Layout& layout = import.layout;
    if (layout.columnWith(Role::KnownGrade) < 0)
        return tl::unexpected(
            located(layout.sheet.name(), Tr::tr("Precedents need a column headed “grade”.")));
    if (names.size() > model::limits::precedents)
        return tl::unexpected(
            located(layout.sheet.name(),
                    Tr::tr("A project can have at most %L1 precedents.").arg(model::limits::precedents)));
    import.project.precedents = names;
    import.project.knownGrades = cellsOf(import, layout.columnWith(Role::KnownGrade));
    return {};
}

} // namespace

Result<> readObjects(Import& import) {
    const Layout& layout = import.layout;
    model::Project& project = import.project;
    const auto fail = [&](const QString& message) {
        return tl::unexpected(located(layout.sheet.name(), message));
    };
    if (layout.columnWith(Role::Values) < 0 && !listsOnlyNames(layout))
        return fail(Tr::tr("No heading is the name of an indicator."));
    if (layout.columns.size() < layout.sheet.columns())
        return fail(Tr::tr("The table is past the limit of %L1 columns.").arg(layout.columns.size()));
    if (import.rows.isEmpty())
        return fail(Tr::tr("There are no objects under the headings."));
    if (import.rows.size() > model::limits::objects ||
        import.rows.size() * project.indicatorCount() > model::limits::cells)
        return fail(tooLargeMessage());
    if (Result<> checked = checkSlippedRows(import); !checked)
        return checked;

    const int nameColumn = layout.columnWith(Role::ObjectName);
    QStringList names = cellsOf(import, nameColumn);
    for (int row = 0; nameColumn < 0 && row < names.size(); ++row)
        names[row] = QString::number(row + 1);
    const model::Project before = project;
    const bool ofPrecedents = layout.kind == TableKind::Precedents;
    if (!ofPrecedents)
        readObjectColumns(before, import, names);
    else if (Result<> read = readPrecedentColumns(import, names); !read)
        return read;

    const auto cells = ofPrecedents ? &model::Indicator::precedents : &model::Indicator::values;
    for (model::Indicator& indicator : project.indicators)
        (indicator.*cells).clear();
    std::vector<QStringList> values = cellsOf(import, layout.columnsWith(Role::Values));
    for (auto texts = values.begin(); const int column : layout.columnsWith(Role::Values)) {
        if (Result<> read = readValues(import, column, cells, std::move(*texts++)); !read)
            return read;
    }
    for (int index = 0; index < project.indicatorCount(); ++index) {
        model::Indicator& indicator = project.indicators[index];
        if ((indicator.*cells).isEmpty() && isStudied(indicator) &&
            (ofPrecedents || indicator.scores.isEmpty()))
            import.withoutColumn << index;
        (indicator.*cells).resize(names.size());
    }
    if (!ofPrecedents)
        settleUnmeasured(before, import);
    const bool lacksSome =
        !import.withoutColumn.isEmpty() ||
        !std::ranges::all_of(std::as_const(project.indicators), &model::Indicator::measured);
    QStringList unmatched;
    for (const int column : lacksSome ? import.unmatchedColumns() : QList<int>())
        unmatched << layout.columns[column].heading;
    if (!unmatched.isEmpty())
        import.notices.prepend(
            located(layout.sheet.name(), Tr::tr("These columns hold numbers, but name no indicator: %1.")
                                             .arg(Tr::list(unmatched).left(300))));
    return {};
}

} // namespace io
