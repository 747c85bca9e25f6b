#include "model/grading/periods.h"

#include "model/limits.h"
#include "model/text/dates.h"
#include "model/text/typed.h"
#include "model/tr.h"

#include <QDateTime>
#include <QHash>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace model {
namespace {

// Compares as time goes by.
using Position = std::pair<int, QList<qlonglong>>;

Position positionOf(const QString& period, std::optional<double> time) {
    enum : std::uint8_t { Unnamed, Before, Planned, Numbered, Midway, Other };
    if (time) {
        const QDateTime moment = QDateTime::fromSecsSinceEpoch(0).toUTC().addSecs(std::llround(*time));
        const QDate date = moment.date();
        return {Numbered, {date.year(), date.month(), date.day(), moment.time().msecsSinceStartOfDay()}};
    }
    const QList<qlonglong> numbers = periodNumbers(period);
    if (tidied(period).isEmpty())
        return {Unnamed, {}};
    if (isBefore(period))
        return {Before, numbers};
    if (isPlanned(period))
        return {Planned, numbers};
    if (!numbers.isEmpty())
        return {Numbered, numbers};
    return {isMidway(period) ? Midway : Other, {}};
}

} // namespace

void addPeriod(GradingStudy& study, const QString& period) {
    QSet<QString> done{QString()};
    for (int object = 0; object < study.objectCount(); ++object) {
        if ((*study.periods)[object] == period)
            done << study.objects[object];
    }
    QStringList names = study.objects.toList();
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return done.contains(name); });
    const int first = study.objectCount();
    const int count = std::min(first == 0 ? 1 : static_cast<int>(names.size()), limits::objects - first);
    insertObjects(study, first, count);
    for (int added = 0; added < count; ++added) {
        study.objects.set(first + added, names.value(added));
        study.periods->set(first + added, period);
    }
}

Periods periodsOf(const GradingStudy& study) {
    if (!study.periods)
        return {{QString()}};
    QHash<QString, QString> keys; // of each spelling
    QHash<QString, int> indices;  // of each key
    QStringList names;
    for (int object = 0; object < study.objectCount(); ++object) {
        const QString& period = (*study.periods)[object];
        if (keys.contains(period) || isBlankObject(study, object))
            continue;
        if (const QString& key = keys[period] = nameKey(period); !indices.contains(key)) {
            indices[key] = 0;
            names << period;
        }
    }
    std::vector<std::pair<Position, QString>> ordered;
    for (qsizetype index = 0; const std::optional<double>& time : timesOf(names)) {
        const QString& name = names[index++];
        ordered.emplace_back(positionOf(name, time), name);
    }
    std::ranges::stable_sort(ordered,
                             [](const auto& one, const auto& other) { return one.first < other.first; });
    Periods periods;
    if (const std::optional<qsizetype> doubt = ambiguousDate(names))
        periods.ambiguous = static_cast<int>(study.periods->toList().indexOf(names[*doubt]));
    for (const auto& [position, name] : ordered) {
        indices[keys[name]] = static_cast<int>(periods.names.size());
        periods.names << name;
    }
    periods.names.resize(std::max<qsizetype>(periods.names.size(), 1));
    for (const QString& period : study.periods->texts())
        periods.ofObject.push_back(indices.value(keys.value(period)));
    return periods;
}

QString describeObjects(const GradingStudy& study) {
    const auto countOf = [](const Cells& cells) {
        QSet<QString> distinct;
        for (const QString& text : cells.texts())
            distinct << text;
        distinct.remove({});
        return static_cast<int>(distinct.size());
    };
    const int periods = study.periods ? countOf(*study.periods) : 1;
    const QString objects =
        Tr::tr("%Ln object(s)", nullptr, periods > 1 ? countOf(study.objects) : study.objectCount());
    return periods > 1 ? objects + " × " + Tr::tr("%Ln period(s)", nullptr, periods) : objects;
}

} // namespace model
