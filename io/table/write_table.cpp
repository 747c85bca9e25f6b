#include "io/table/write_table.h"

#include "model/text/number.h"
#include "model/tr.h"
#include "neural/parallel.h"

#include <QByteArrayList>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace io {
namespace {

// The shortest digits that read back as the same number.
QByteArray shortest(double number) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return {digits.data(), end - digits.data()};
}

QByteArray csvField(const OutputCell& cell, char delimiter) {
    if (const double* number = std::get_if<double>(&cell))
        return shortest(*number);
    const auto& text = std::get<QString>(cell);
    QByteArray field = (looksLikeFormula(text) ? u'\'' + text : text).toUtf8();
    const auto needsQuotes = [&](char byte) {
        return byte == delimiter || QByteArrayView("\"\n\r\t;").contains(byte);
    };
    return std::ranges::any_of(field, needsQuotes) ? '"' + field.replace('"', "\"\"") + '"' : field;
}

// Wide enough for the heading and the first rows.
void fitColumns(lxw_worksheet* sheet, const OutputTable& table) {
    constexpr int sampledRows = 50;
    const auto widthOf = [](const QString& text) { return (text.size() + text.toUtf8().size()) / 2 + 2; };
    std::vector<qsizetype> widths;
    std::ranges::transform(table.headings, std::back_inserter(widths), widthOf);
    for (int row = 0; row < std::min(table.rows, sampledRows); ++row) {
        const OutputRow cells = table.row(row);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (const auto* text = std::get_if<QString>(&cells[column]))
                widths[column] = std::max(widths[column], widthOf(*text));
        }
    }
    for (lxw_col_t column = 0; const qsizetype width : widths) {
        worksheet_set_column(sheet, column, column, std::clamp(static_cast<double>(width), 10.0, 50.0),
                             nullptr);
        ++column;
    }
}

// At most 31 characters, none of [ ] : * ? and the slashes, no apostrophe at an end, and unlike the others in
// any case.
QString sheetName(const QString& wanted, const QStringList& taken) {
    static const QRegularExpression forbidden(R"([\[\]:*?/\\\x00-\x1f]|^'+|'+$)");
    for (int copy = 1;; ++copy) {
        const QString suffix = copy > 1 ? QString(" (%1)").arg(copy) : QString();
        QString name = wanted.simplified().left(31 - suffix.size());
        if (!name.isValidUtf16())
            name.chop(1);
        name = name.replace(forbidden, " ").trimmed();
        name = (name.isEmpty() ? "Sheet1" : name) + suffix;
        if (!taken.contains(name, Qt::CaseInsensitive))
            return name;
    }
}

lxw_error writeRow(lxw_worksheet* sheet, lxw_row_t row, const OutputRow& cells, lxw_format* format) {
    lxw_error error = LXW_NO_ERROR;
    for (lxw_col_t column = 0; column < cells.size() && error == LXW_NO_ERROR; ++column) {
        if (const auto* text = std::get_if<QString>(&cells[column]))
            error = worksheet_write_string(sheet, row, column, text->toUtf8().constData(), format);
        else if (const double number = std::get<double>(cells[column]); std::isfinite(number))
            error = worksheet_write_number(sheet, row, column, number, format);
    }
    return error;
}

// False if it was cancelled.
tl::expected<bool, lxw_error> fill(lxw_workbook* workbook, const QList<NamedTable>& sheets,
                                   const std::function<bool(double)>& proceed) {
    lxw_format* heading = workbook_add_format(workbook);
    format_set_bold(heading);
    format_set_bottom(heading, LXW_BORDER_THIN);
    QStringList taken{"History"}; // which Excel keeps for itself
    for (double done = 0; const auto& [name, table] : sheets) {
        taken << sheetName(name, taken);
        lxw_worksheet* sheet = workbook_add_worksheet(workbook, taken.back().toUtf8().constData());
        if (!sheet)
            return tl::unexpected(LXW_ERROR_CREATING_TMPFILE);
        worksheet_freeze_panes(sheet, 1, 0);
        fitColumns(sheet, table);
        lxw_error error = writeRow(sheet, 0, {table.headings.begin(), table.headings.end()}, heading);
        for (int row = 0; row < table.rows && error == LXW_NO_ERROR; ++row) {
            if (proceed && !proceed((done + 1.0 * row / table.rows) / static_cast<double>(sheets.size())))
                return false;
            error = writeRow(sheet, row + 1, table.row(row), nullptr);
        }
        if (error != LXW_NO_ERROR)
            return tl::unexpected(error);
        ++done;
    }
    return true;
}

} // namespace

OutputCell numberOrText(const QString& typed) {
    const std::optional<double> number = model::parseBareNumber(typed);
    return number ? OutputCell(*number) : typed;
}

QString textOf(const OutputCell& cell) {
    const auto* text = std::get_if<QString>(&cell);
    return text ? *text : QString::fromLatin1(shortest(std::get<double>(cell)));
}

bool looksLikeFormula(const QString& text) {
    return !text.isEmpty() && QStringView(u"=+-@\t\r＝＋－＠").contains(text.front());
}

QByteArray toCsv(const OutputTable& table, char delimiter, int threads) {
    constexpr int batchSize = 2048;
    const auto append = [&](QByteArray& csv, const OutputRow& cells) {
        for (const OutputCell& cell : cells)
            csv.append(csvField(cell, delimiter)).append(&cell == &cells.back() ? '\n' : delimiter);
    };
    std::vector<QByteArray> batches(table.rows / batchSize + 1);
    append(batches.front(), {table.headings.begin(), table.headings.end()});
    neural::parallelFor(static_cast<int>(batches.size()), threads, [&](int batch) {
        for (int row = batch * batchSize; row < std::min((batch + 1) * batchSize, table.rows); ++row)
            append(batches[batch], table.row(row));
    });
    return QByteArrayList(batches.begin(), batches.end()).join();
}

Result<> writeTable(const QString& path, const OutputTable& table) {
    if (suffixOf(path) != "xlsx")
        return writeFile(path, "\xEF\xBB\xBF" + toCsv(table));
    return writeWorkbook(path, {{{}, table}});
}

Result<> writeWorkbook(const QString& path, const QList<NamedTable>& sheets,
                       const std::function<bool(double)>& proceed) {
    const QTemporaryDir folder;
    const QString draft = folder.filePath("draft.xlsx");
    lxw_workbook_options options{.constant_memory = LXW_TRUE};
    lxw_workbook* workbook = workbook_new_opt(draft.toUtf8().constData(), &options);
    const tl::expected<bool, lxw_error> filled = fill(workbook, sheets, proceed);
    const lxw_error closed = workbook_close(workbook);
    if (const lxw_error error = filled ? closed : filled.error(); error != LXW_NO_ERROR)
        return tl::unexpected(
            located(path, Tr::tr("The file cannot be written (%1).").arg(lxw_strerror(error))));
    if (!*filled)
        return tl::unexpected(QString());
    return readFile(draft).and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); });
}

} // namespace io
