#include "model/prediction/times.h"

#include "model/text/number.h"
#include "model/tr.h"
#include "neural/study/statistics.h"

#include <QDate>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace model::prediction {
namespace {

struct Timeline {
    int rowsInOrder = 0;
    std::vector<double> steps;
};

// Smaller numbers may be months or hours, which start again.
std::optional<double> yearOf(const QString& cell) {
    constexpr int firstYear = 1800;
    const std::optional<double> number = parseBareNumber(namesYear(cell) ? cell.left(4) : cell);
    return number >= firstYear ? number : std::nullopt;
}

// `20240305` and `202403` with dashes.
QString withDashes(const QString& cell) {
    static const QRegularExpression compact(R"(^((?:19|20)\d\d)(\d\d)(\d\d)?$)");
    return QString(cell).replace(compact, R"(\1-\2-\3)");
}

Timeline timelineOf(const QStringList& cells, bool isDayFirst) {
    static const QRegularExpression yearLast(R"(^(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b)");
    // A serial number may look like 202403 now and then.
    const bool areAllDates =
        std::ranges::all_of(cells, [](const QString& cell) { return cell.isEmpty() || timeOf(cell); });
    Timeline timeline;
    std::optional<double> before;
    for (QString cell : cells) {
        const bool endsInYear = cell.contains(yearLast);
        const std::optional<double> year = areAllDates ? std::nullopt : yearOf(cell);
        const std::optional<double> time =
            year ? year : timeOf(cell.replace(yearLast, isDayFirst ? R"(\3-\2-\1)" : R"(\3-\1-\2)"));
        if (time ? time < before : endsInYear)
            break;
        if (time && before)
            timeline.steps.push_back(*time - *before);
        before = time;
        ++timeline.rowsInOrder;
    }
    return timeline;
}

} // namespace

bool namesYear(const QString& cell) {
    static const QRegularExpression named(R"(^\d{4}(?:年|\W?Q\d|年.+季度)$)");
    return named.match(cell).hasMatch();
}

std::optional<double> timeOf(const QString& cell) {
    static const QRegularExpression dated(
        R"(^(\d{4})(?:[-/年]|\.(?=\d+\.))(\d\d?)(?:[-/.月](?:(\d\d?)日?)?)?(?:[T ]*(\d\d?)[:时](?:(\d\d)(?::(\d\d(?:\.\d+)?))?)? ?([AP]M)?.*)?$)");
    const auto match = dated.match(withDashes(cell));
    const auto part = [&](int index) { return match.capturedView(index).toInt(); };
    const QDate date(part(1), part(2), std::max(part(3), 1));
    if (!match.hasMatch() || !date.isValid())
        return std::nullopt;
    const int hour = match.hasCaptured(7) ? part(4) % 12 + (match.captured(7) == "PM" ? 12 : 0) : part(4);
    return static_cast<double>(((date.toJulianDay() * 24 + hour) * 60 + part(5)) * 60) +
           match.capturedView(6).toDouble();
}

bool risesEvenly(const QStringList& cells) {
    const auto at = [&](qsizetype row) { return parseBareNumber(cells.value(row)).value_or(NAN); };
    const double step = at(1) - at(0);
    qsizetype row = 2;
    while (row < cells.size() && std::abs(at(row) - at(row - 1) - step) < 1e-6 * step)
        ++row;
    return row == cells.size() && row > 3;
}

void checkTimes(const Columns& columns, Data& data) {
    const int column = columnsWith(columns, Role::Label).value(0, -1);
    if (column < 0)
        return;
    const QStringList& cells = columns[column].cells;
    // Whichever reading of 03/05/2024 keeps the rows in order for longer.
    Timeline timeline = timelineOf(cells, true);
    if (timeline.rowsInOrder < cells.size())
        timeline = std::ranges::max(timeline, timelineOf(cells, false), {}, &Timeline::rowsInOrder);
    const auto& [row, steps] = timeline;
    if (row < cells.size())
        data.faults.append(
            {Tr::tr("“%1” is earlier than the row above. Sort a time series from oldest to newest.")
                 .arg(cells[row]),
             column, row});
    const double usual = neural::medianOf(steps);
    if (const auto jumps = std::ranges::count_if(steps, [&](double step) { return step > 1.5 * usual; });
        jumps > 0 && usual > 0)
        data.notices << Tr::tr("The times jump in %n place(s). Rows are taken as evenly spaced, so give a "
                               "skipped time a row with blank values.",
                               nullptr, static_cast<int>(jumps));
}

} // namespace model::prediction
