#include "io/import/import_objects.h"

#include "model/limits.h"
#include "model/text/value_text.h"
#include "model/tr.h"
#include "model/weights.h"

namespace io {
namespace {

QStringList cellsOf(const Import& import, int column) {
    QStringList cells;
    cells.reserve(import.rows.size());
    for (const int row : import.rows)
        cells << import.layout.sheet.text(row, column);
    return cells;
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

Result<> readValues(Import& import, int column) {
    const Column& source = import.layout.columns[column];
    model::Indicator& indicator = import.project.indicators[source.indicator];
    if (!source.unit.isEmpty() && !indicator.unit.isEmpty() && !sameUnit(source.unit, indicator.unit))
        return tl::unexpected(located(
            import.layout.address(import.layout.headerRow, column),
            Tr::tr("The values are in %1, but the standards are in %2.").arg(source.unit, indicator.unit)));
    indicator.values = cellsOf(import, column);
    // A heading's % belongs to each number under it.
    if (indicator.unit.isEmpty() && sameUnit(source.unit, "%")) {
        for (QString& value : indicator.values) {
            if (const auto parsed = model::parseValue(value);
                parsed.kind == model::ValueText::Kind::Number && !parsed.percent)
                value += u'%';
        }
    }
    return {};
}

} // namespace

Result<> readObjects(Import& import) {
    const Layout& layout = import.layout;
    model::Project& project = import.project;
    const auto fail = [&](const QString& message) {
        return tl::unexpected(located(layout.sheet.name(), message));
    };
    if (layout.columnWith(Role::Values) < 0)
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
    project.objects = cellsOf(import, nameColumn);
    for (int object = 0; nameColumn < 0 && object < project.objectCount(); ++object)
        project.objects[object] = QString::number(object + 1);
    project.notes.clear();
    for (const int column : layout.columnsWith(Role::Note))
        project.notes.append({layout.columns[column].heading, cellsOf(import, column)});

    for (model::Indicator& indicator : project.indicators)
        indicator.values.clear();
    for (const int column : layout.columnsWith(Role::Values)) {
        if (Result<> read = readValues(import, column); !read)
            return read;
    }
    for (int index = 0; index < project.indicatorCount(); ++index) {
        model::Indicator& indicator = project.indicators[index];
        if (indicator.values.isEmpty() && isStudied(indicator))
            import.withoutColumn << index;
        indicator.values.resize(project.objectCount());
    }
    return {};
}

} // namespace io
