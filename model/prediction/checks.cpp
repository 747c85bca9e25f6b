#include "model/prediction/checks.h"

#include "model/prediction/limits.h"
#include "model/text/layer_text.h"
#include "model/text/number.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "neural/study/statistics.h"

#include <QDate>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace model::prediction {
namespace {

std::int64_t weightCount(const neural::Recipe& recipe, const Coding& coding) {
    std::int64_t count = 0;
    std::int64_t inputs = coding.featureCount();
    for (const int units : recipe.hidden)
        count += units * (std::exchange(inputs, units) + 1);
    return recipe.hidden.empty() ? 0 : count + (inputs + 1) * coding.outputCount();
}

bool reachesScale(const neural::Recipe& recipe) {
    return recipe.output == neural::Activation::Purelin ||
           (recipe.high <= 1 && recipe.low >= (recipe.output == neural::Activation::Logsig ? 0 : -1));
}

struct Timeline {
    int rowsInOrder = 0;
    std::vector<double> steps;
};

// `2023`, `2023年`, or the year of a quarter. Smaller numbers may be months or hours, which start again.
std::optional<double> yearOf(const QString& cell) {
    static const QRegularExpression named(R"(^(\d{4})(?:年|\W?Q\d|年.+季度)$)");
    constexpr int firstYear = 1800;
    const auto match = named.match(cell);
    const std::optional<double> number = parseBareNumber(match.hasMatch() ? match.captured(1) : cell);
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

QList<Fault> checkRoles(const Study& study) {
    const Columns& columns = study.columns;
    const auto count = [&](Role role) { return std::ranges::count(columns, role, &Column::role); };
    if (rowCount(columns) == 0)
        return {{Tr::tr("The table has no rows yet.")}};
    if (count(Role::Target) == 0)
        return {{Tr::tr("Choose a target: the column to predict.")}};
    if (count(Role::Input) == 0 && study.settings.lags == 0)
        return {{Tr::tr("Choose at least one input, or give lags for a time series.")}};
    if (count(Role::Group) > 1 || count(Role::Check) > 1)
        return {{Tr::tr("Only one column can give the groups, and one the check rows.")}};
    if (count(Role::Group) > 0 && study.settings.lags > 0)
        return {{Tr::tr("A time series cannot have groups.")}};
    QList<Fault> faults;
    QSet<QString> names;
    for (const int column : columnsWith(columns, Role::Target) + columnsWith(columns, Role::Input)) {
        const QString& name = columns[column].name;
        if (name.isEmpty() || names.contains(name))
            faults.append({Tr::tr("Each column needs a name of its own."), column});
        names << name;
    }
    return faults;
}

QList<Fault> checkTask(const Study& study, const Coding& coding) {
    const Settings& settings = study.settings;
    const QList<int> targets = columnsWith(study.columns, Role::Target);
    for (int target = 0; target < coding.targets; ++target) {
        const Variable& variable = coding.variables[target];
        if (variable.isCategory() && (coding.targets > 1 || coding.isSeries()))
            return {{Tr::tr("A target of classes must be the only target, and cannot be a time series."),
                     targets[target]}};
        if (variable.categories.size() == 1)
            return {{Tr::tr("A classifier needs at least two classes."), targets[target]}};
    }
    if (settings.selection == Selection::TTest && !coding.isClassifier())
        return {{Tr::tr("Selection by t-test needs a target of classes.")}};
    if (coding.featureCount() > limits::features || coding.outputCount() > limits::outputs)
        return {{Tr::tr("With its categories and lags, the network would pass the limit of %L1 inputs or %L2 "
                        "outputs.")
                     .arg(limits::features)
                     .arg(limits::outputs)}};
    if (std::int64_t{coding.featureCount() + coding.outputCount()} * rowCount(study.columns) > limits::cells)
        return {{Tr::tr("With its categories and lags, the table would pass the limit of %L1 cells.")
                     .arg(limits::cells)}};
    if (weightCount(settings.recipe, coding) > limits::weights)
        return {{Tr::tr("The network would pass the limit of %L1 weights. Use fewer hidden units.")
                     .arg(limits::weights)}};
    if (!reachesScale(settings.recipe))
        return {{Tr::tr("A %1 output cannot reach values scaled to %2…%3. Scale them to 0,1 or use purelin.")
                     .arg(keyOf(settings.recipe.output), formatNumber(settings.recipe.low),
                          formatNumber(settings.recipe.high))}};
    return {};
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
