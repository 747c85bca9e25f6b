#include "model/grading/periods.h"

#include "model/limits.h"
#include "model/text/typed.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace model {
namespace {

// Compares as time goes by.
std::pair<int, QList<qlonglong>> timeOf(const QString& period) {
    static const QRegularExpression before(R"(\b(before|baseline|pre)\b|(?<![当目])前|基准|基期|本底)");
    static const QRegularExpression digits(R"(\d{1,9})");
    const QString text = folded(period).toLower();
    QList<qlonglong> numbers;
    for (const QRegularExpressionMatch& match : digits.globalMatch(text)) // the year first, as in Q4 2022
        numbers.insert(
            match.capturedLength() == 4 && !numbers.isEmpty() && numbers.front() < 1000 ? 0 : numbers.size(),
            match.captured().toLongLong());
    if (text.isEmpty())
        return {-1, {}};
    if (isPlanned(period))
        return {1, numbers};
    return {text.contains(before) ? 0 : numbers.isEmpty() ? 3 : 2, numbers};
}

} // namespace

bool isPlanned(const QString& period) {
    static const QRegularExpression planned(R"(\b(plan|planned|targets?|design)\b|规划|计划|目标|设计)");
    return folded(period).toLower().contains(planned);
}

void addPeriod(Project& project, const QString& period) {
    QSet<QString> done{QString()};
    for (int object = 0; object < project.objectCount(); ++object) {
        if (project.periods->at(object) == period)
            done << project.objects.at(object);
    }
    QStringList names = project.objects;
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return done.contains(name); });
    const int first = project.objectCount();
    const int count = std::min(first == 0 ? 1 : static_cast<int>(names.size()), limits::objects - first);
    insertObjects(project, first, count);
    for (int added = 0; added < count; ++added) {
        project.objects[first + added] = names.value(added);
        (*project.periods)[first + added] = period;
    }
}

Periods periodsOf(const Project& project) {
    if (!project.periods)
        return {{QString()}};
    QHash<QString, QString> keys; // of each spelling
    QHash<QString, int> indices;  // of each key
    std::vector<std::pair<std::pair<int, QList<qlonglong>>, QString>> times;
    for (int object = 0; object < project.objectCount(); ++object) {
        const QString& period = (*project.periods)[object];
        if (keys.contains(period) || isBlankObject(project, object))
            continue;
        if (const QString& key = keys[period] = nameKey(period); !indices.contains(key)) {
            indices[key] = 0;
            times.emplace_back(timeOf(period), period);
        }
    }
    std::ranges::stable_sort(times,
                             [](const auto& one, const auto& other) { return one.first < other.first; });
    Periods periods;
    for (const auto& [time, name] : times) {
        indices[keys[name]] = static_cast<int>(periods.names.size());
        periods.names << name;
    }
    periods.names.resize(std::max<qsizetype>(periods.names.size(), 1));
    for (const QString& period : *project.periods)
        periods.ofObject.push_back(indices.value(keys.value(period)));
    return periods;
}

} // namespace model
