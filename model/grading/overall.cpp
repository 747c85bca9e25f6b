#include "model/grading/overall.h"

#include "model/text/typed.h"
#include "model/text/value_text.h"
#include "model/tr.h"

#include <QSet>

#include <algorithm>

namespace model {
namespace {

// `120户` under the heading `户数(户)`.
std::optional<double> sizeIn(const QString& text, const QString& heading) {
    const ValueText value = parseValue(text, splitTrailingBrackets(heading).second);
    return value.kind == ValueText::Kind::Number && value.number >= 0 ? std::optional(value.number)
                                                                      : std::nullopt;
}

// A size is often written once, beside the first of an object's periods.
QHash<QString, QString> sizesByName(const Results& results, const Note& note) {
    QHash<QString, int> rows;
    for (int object = 0; object < results.study.objectCount(); ++object) {
        const QString& name = results.study.objects[object];
        if (!note.values.isBlank(object) &&
            results.periods.of(object) >= results.periods.of(rows.value(name, object)))
            rows[name] = object;
    }
    QHash<QString, QString> sizes;
    for (const auto& [name, row] : rows.asKeyValueRange())
        sizes[name] = note.values[row];
    return sizes;
}

// In the latest period, for which some may have no row at all.
int countUngraded(const Results& results) {
    QSet<QString> names;
    int graded = 0;
    for (const ObjectResult& result : results.objects) {
        if (results.periods.areSeveral())
            names << results.study.objects[result.object];
        graded += result.verdict && results.period(result) == results.periods.latest() ? 1 : 0;
    }
    const qsizetype all = results.periods.areSeveral() ? names.size() : std::ssize(results.objects);
    return std::max(0, static_cast<int>(all) - graded);
}

Problem problemAt(int object, const QString& message) {
    return {{.field = Place::Field::ObjectName, .object = object}, message};
}

} // namespace

QStringList sizeColumns(const GradingStudy& study) {
    constexpr qsizetype rowsSearched = 1000;
    QStringList headings;
    for (const Note& note : study.notes) {
        const auto cells = note.values.texts() | std::views::take(rowsSearched);
        if (std::ranges::any_of(cells,
                                [&](const QString& cell) { return sizeIn(cell, note.heading).has_value(); }))
            headings << note.heading;
    }
    return headings;
}

std::expected<std::vector<double>, QList<Problem>> readSizes(const Results& results) {
    const GradingStudy& study = results.study;
    std::vector<double> sizes;
    sizes.reserve(results.objects.size());
    for (const ObjectResult& result : results.objects)
        sizes.push_back(results.period(result) == results.periods.latest() ? 1 : 0);
    if (study.sizeColumn.isEmpty() || sizes.empty())
        return sizes;
    const auto failure = [&](const QString& message) {
        return std::unexpected(
            QList{problemAt(results.objects.front().object, message.arg(study.sizeColumn))});
    };
    const auto note = std::ranges::find(study.notes, study.sizeColumn, &Note::heading);
    if (note == study.notes.end())
        return failure(Tr::tr("The objects are to count by “%1”, but they have no such column."));

    const QHash<QString, QString> texts = sizesByName(results, *note);
    QList<Problem> problems;
    for (std::size_t index = 0; index < sizes.size() && problems.size() < Grading::mostProblems; ++index) {
        if (sizes[index] == 0)
            continue;
        const int object = results.objects[index].object;
        const QString text = texts.value(study.objects[object]);
        if (const std::optional<double> size = sizeIn(text, note->heading))
            sizes[index] = *size;
        else if (text.isEmpty())
            problems << problemAt(object, Tr::tr("Its size under “%1” is missing.").arg(note->heading));
        else
            problems << problemAt(
                object,
                Tr::tr("Its size under “%1” is “%2”, not a number of 0 or more.").arg(note->heading, text));
    }
    if (!problems.isEmpty())
        return std::unexpected(problems);
    if (std::ranges::max(sizes) == 0)
        return failure(Tr::tr("Every size under “%1” is 0."));
    return sizes;
}

void MeanLevel::add(double level, int grade, double size) {
    if (size == 0)
        return;
    sum_ += size * level;
    total_ += size;
    lowestGrade_ = std::min(lowestGrade_, grade);
    highestGrade_ = std::max(highestGrade_, grade);
}

std::optional<fuzzy::Verdict> MeanLevel::verdict(const fuzzy::Scale& scale) const {
    if (total_ == 0)
        return std::nullopt;
    const double level = sum_ / total_;
    // An object on a bound may have the worse grade, by the signs of its standards.
    const int grade = std::clamp(scale.gradeOf(level), lowestGrade_, highestGrade_);
    return fuzzy::Verdict{.level = level,
                          .grade = grade,
                          .borderlineGrade = scale.borderlineGrade(level, grade),
                          .networkLevel = level,
                          .networkGrade = grade};
}

std::optional<Overall> overallOf(const Results& results, const std::vector<double>& sizes) {
    MeanLevel mean;
    int graded = 0;
    bool atBest = false;
    for (const auto& [result, size] : std::views::zip(results.objects, sizes)) {
        if (size == 0 || !result.verdict)
            continue;
        ++graded;
        mean.add(result.verdict->level, result.verdict->grade, size);
        atBest = atBest || result.verdict->atBest;
    }
    return mean.verdict(results.scheme.scale).transform([&](fuzzy::Verdict whole) {
        whole.atBest = atBest;
        return Overall{whole, graded, countUngraded(results)};
    });
}

} // namespace model
