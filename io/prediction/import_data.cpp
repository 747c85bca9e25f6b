#include "io/prediction/import_data.h"

#include "io/import/headings.h"
#include "io/prediction/data_rows.h"
#include "io/prediction/guess_roles.h"
#include "model/prediction/estimates.h"
#include "model/prediction/limits.h"
#include "model/prediction/matching.h"
#include "model/text/typed.h"
#include "model/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace io {
namespace {

namespace prediction = model::prediction;

// The unit that every cell ends in, as in `12 mm`.
QString sharedUnit(const QStringList& cells) {
    static const QRegularExpression quantity(R"(^-?[\d.]+ ?(\D.*)$)");
    QString unit;
    for (const QString& cell : cells) {
        if (cell.isEmpty())
            continue;
        const QString own = quantity.match(cell).captured(1);
        if (own.isEmpty() || (!unit.isEmpty() && own != unit))
            return {};
        unit = own;
    }
    return looksLikeUnit(unit) && unit.front() != u'/' && model::folded(unit) != "%" ? unit : QString();
}

QStringList noticesOfSkippedRows(const DataLayout& layout) {
    constexpr int mostNotices = 10;
    QStringList notices;
    for (const int row : layout.skippedRows.mid(0, mostNotices)) {
        int column = 0;
        while (column < layout.sheet.columns() - 1 && layout.sheet.text(row, column).isEmpty())
            ++column;
        notices << located(layout.sheet.address(row, column),
                           Tr::tr("“%1” was left out as a note, a total or a heading.")
                               .arg(layout.sheet.text(row, column).left(40)));
    }
    if (layout.skippedRows.size() > mostNotices)
        notices << Tr::tr("In all, %L1 such rows were left out.").arg(layout.skippedRows.size());
    return notices;
}

DataLayout layoutOf(const Sheet& sheet, const QStringList& wanted) {
    return findData(holdsVariablesInRows(sheet, wanted) ? sheet.transposed() : sheet, wanted);
}

} // namespace

QString DataImport::describe(const prediction::Fault& fault) const {
    if (fault.column < 0)
        return located(layout.sheet.name(), fault.message);
    const int row = fault.row < 0 ? layout.headerRow : layout.rows[fault.row];
    return located(Tr::tr("%1 (%2)").arg(layout.sheet.address(std::max(row, 0), sheetColumns[fault.column]),
                                         columns[fault.column].name),
                   fault.message);
}

ReadOptions seekingData(const QStringList& wanted, ReadOptions options) {
    options.sheetHints = {"data", "sample", "数据", "样本"};
    options.suits = [wanted](const Table& table) {
        const Result<DataImport> import = Sheet::from(table).and_then(
            [&](const Sheet& sheet) { return importData(layoutOf(sheet, wanted)); });
        const auto isThere = [&](const QString& name) { return findColumn(import->columns, name) >= 0; };
        const auto hasNumbers = [](const prediction::Column& column) {
            return std::ranges::count_if(column.cells.mid(0, 20), isNumber) > 2;
        };
        return import && (wanted.isEmpty() ? std::ranges::any_of(import->columns, hasNumbers)
                                           : std::ranges::all_of(wanted, isThere));
    };
    return options;
}

Result<DataImport> importData(const DataLayout& layout) {
    const Sheet& sheet = layout.sheet;
    if (layout.rows.isEmpty())
        return tl::unexpected(located(sheet.name(), Tr::tr("There are no rows under the headings.")));
    if (layout.rows.size() > model::limits::objects)
        return tl::unexpected(located(sheet.name(), tooLargeMessage()));
    if (sheet.columns() > model::limits::columns)
        return tl::unexpected(located(
            sheet.name(), Tr::tr("The table is past the limit of %L1 columns.").arg(model::limits::columns)));
    DataImport import{.layout = layout, .notices = noticesOfSkippedRows(layout)};
    for (int index = 0; index < sheet.columns(); ++index) {
        prediction::Column column{.name = layout.names[index], .unit = layout.units[index]};
        column.cells.reserve(layout.rows.size());
        for (const int row : layout.rows)
            column.cells << sheet.text(row, index);
        if (column.name.isEmpty() && std::ranges::all_of(column.cells, &QString::isEmpty))
            continue;
        if (const auto number = std::ranges::find_if(column.cells, isNumber);
            column.name.isEmpty() && index > 0 && number != column.cells.end())
            return tl::unexpected(
                located(sheet.address(layout.rows[number - column.cells.begin()], index),
                        Tr::tr("“%1” has no heading. Has its row slipped to the right?").arg(*number)));
        if (unitOf(column).isEmpty())
            column.unit = sharedUnit(column.cells);
        import.columns << column;
        import.sheetColumns << index;
    }
    guessRoles(import.columns);
    return import;
}

Result<DataImport> importData(const QString& path, const QStringList& wanted, const ReadOptions& options) {
    return readTable(path, seekingData(wanted, options))
        .map_error([](const ReadFailure& failure) { return failure.message; })
        .and_then(Sheet::from)
        .and_then([&](const Sheet& sheet) { return importData(layoutOf(sheet, wanted)); });
}

QStringList neededHeadings(const prediction::Fitted& fitted) {
    QStringList names;
    for (const int variable : neededVariables(fitted))
        names << fitted.coding.variables[variable].name;
    return names;
}

Result<> matchInputs(DataImport& import, const prediction::Fitted& fitted) {
    QStringList absent;
    const QStringList needed = neededHeadings(fitted);
    const QList<int> matched = matchColumns(import.columns, fitted.coding);
    for (int position = 0; const prediction::Variable& variable : fitted.coding.variables) {
        const int index = matched[position++];
        if (index < 0) {
            absent << (needed.contains(variable.name) ? QStringList{variable.name} : QStringList());
            continue;
        }
        prediction::Column& column = import.columns[index];
        const auto sameName = [&](const prediction::Column& other) { return other.name == column.name; };
        if (std::ranges::count_if(import.columns, sameName) > 1)
            return tl::unexpected(import.describe({Tr::tr("Each column needs a name of its own."), index}));
        if (const QString unit = unitOf(column);
            !unit.isEmpty() && !variable.unit.isEmpty() && !sameUnit(unit, variable.unit))
            return tl::unexpected(import.describe(
                {Tr::tr("The values are in %1, but the model learnt them in %2.").arg(unit, variable.unit),
                 index}));
        column.name = variable.name;
        column.role = prediction::Role::Input;
    }
    if (absent.isEmpty())
        return {};
    return tl::unexpected(import.describe({Tr::tr("There is no column for: %1.").arg(Tr::list(absent))}));
}

QString headingOf(const QString& name, const QString& unit) {
    return unit.isEmpty() || model::splitTrailingBrackets(name).second == unit
               ? name
               : Tr::tr("%1 (%2)").arg(name, unit);
}

OutputTable dataTable(const prediction::Columns& columns) {
    OutputTable table{{}, rowCount(columns), [columns](int row) {
                          OutputRow cells;
                          for (const prediction::Column& column : columns)
                              cells.push_back(numberOrText(column.cells[row]));
                          return cells;
                      }};
    for (const prediction::Column& column : columns)
        table.headings << headingOf(column.name, column.unit);
    return table;
}

} // namespace io
