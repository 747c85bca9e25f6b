#include "io/table/decimal_commas.h"

#include "model/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace io {
namespace {

enum class Mark : std::uint8_t { None, Point, Comma, PointOrGroup, CommaOrGroup };

bool matches(const QRegularExpression& expression, const QString& text) {
    return expression.match(text).hasMatch();
}

Mark markOf(const QString& digits) {
    static const QRegularExpression commaOrGroup(R"(^[1-9]\d{0,2},\d{3}$)");
    static const QRegularExpression pointOrGroup(R"(^[1-9]\d{0,2}\.\d{3}$)");
    static const QRegularExpression comma(R"(^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+$)");
    static const QRegularExpression point(R"(^(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)\.\d+$)");
    if (matches(commaOrGroup, digits))
        return Mark::CommaOrGroup;
    if (matches(pointOrGroup, digits))
        return Mark::PointOrGroup;
    if (matches(comma, digits))
        return Mark::Comma;
    return matches(point, digits) ? Mark::Point : Mark::None;
}

// The runs of digits, points and commas in a cell that holds nothing but numbers and signs.
QList<QRegularExpressionMatch> numbersIn(const QString& text) {
    static const QRegularExpression numeric(R"(^(?:[\P{L}eEL]|or|或|以[上下])+$)");
    // In `[80,90)` the comma separates the ends, as it does not in `[0,3; 0,5)` or `[0,3, 0,5)`.
    static const QRegularExpression commaBetweenEnds(R"([\[(（](?:[^;,]|,(?! ))*[\])）])");
    static const QRegularExpression run(R"(\d+(?:[.,]\d+)+)");
    QList<QRegularExpressionMatch> numbers;
    if (matches(numeric, text) && !matches(commaBetweenEnds, text)) {
        for (const QRegularExpressionMatch& match : run.globalMatch(text))
            numbers << match;
    }
    return numbers;
}

bool hasMark(const Table& table, QChar character, Mark mark) {
    const auto isMarked = [&](const QRegularExpressionMatch& number) {
        return markOf(number.captured()) == mark;
    };
    return std::ranges::any_of(table.rows, [&](const Table::Row& row) {
        return std::ranges::any_of(row.cells, [&](const Table::Cell& cell) {
            return std::ranges::count(cell.text, character) > 0 &&
                   std::ranges::any_of(numbersIn(cell.text), isMarked);
        });
    });
}

} // namespace

Result<> rewriteDecimalCommas(Table& table, bool hasSemicolons) {
    const bool hasCommas = hasMark(table, u',', Mark::Comma);
    if (!hasCommas && !(hasSemicolons && hasMark(table, u',', Mark::CommaOrGroup)))
        return {};
    const bool hasPoints = hasMark(table, u'.', Mark::Point);
    if (hasPoints && !hasCommas)
        return {};
    const bool isSettled = hasCommas && !hasPoints;

    for (Table::Row& row : table.rows) {
        for (Table::Cell& cell : row.cells) {
            const QList<QRegularExpressionMatch> numbers = numbersIn(cell.text);
            for (const QRegularExpressionMatch& number : numbers | std::views::reverse) {
                QString digits = number.captured();
                const Mark mark = markOf(digits);
                const bool isOpen = mark == Mark::CommaOrGroup || (mark == Mark::PointOrGroup && !hasPoints);
                if (isOpen && !isSettled)
                    return tl::unexpected(located(
                        cellAddress(table.source, row.index, cell.column),
                        Tr::tr("“%1” could have a decimal mark or a thousands separator. Write it without "
                               "the separator, or save the table as XLSX.")
                            .arg(cell.text)));
                if (isOpen || mark == Mark::Comma)
                    cell.text.replace(number.capturedStart(), number.capturedLength(),
                                      digits.remove(u'.').replace(u',', u'.'));
            }
        }
    }
    return {};
}

} // namespace io
