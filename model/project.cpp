#include "model/project.h"

#include "model/text/typed.h"
#include "model/tr.h"

#include <algorithm>

namespace model {
namespace {

void forEachObjectColumn(Project& project, const auto& change) {
    change(project.objects);
    for (Indicator& indicator : project.indicators)
        change(indicator.values);
    for (Note& note : project.notes)
        change(note.values);
}

} // namespace

QStringList Project::gradeNames() const {
    QStringList names;
    for (const Grade& grade : grades)
        names << grade.name;
    return names;
}

Project newProject() {
    return {.grades = {{Tr::tr("Complete success")},
                       {Tr::tr("Basic success")},
                       {Tr::tr("Partial success")},
                       {Tr::tr("Unsuccessful")},
                       {Tr::tr("Failure")}}};
}

void insertGrade(Project& project, int at, const QString& name) {
    project.grades.insert(at, {name});
    for (Indicator& indicator : project.indicators)
        indicator.standards.insert(at, QString());
}

void removeGrade(Project& project, int at) {
    project.grades.removeAt(at);
    for (Indicator& indicator : project.indicators)
        indicator.standards.removeAt(at);
}

void insertIndicators(Project& project, int at, int count) {
    project.indicators.insert(
        at, count,
        {.standards = QStringList(project.gradeCount()), .values = QStringList(project.objectCount())});
}

void removeIndicators(Project& project, int at, int count) {
    project.indicators.remove(at, count);
}

void swapIndicators(Project& project, int one, int other) {
    project.indicators.swapItemsAt(one, other);
}

void insertObjects(Project& project, int at, int count) {
    forEachObjectColumn(project, [&](QStringList& column) { column.insert(at, count, QString()); });
}

void removeObjects(Project& project, int at, int count) {
    forEachObjectColumn(project, [&](QStringList& column) { column.remove(at, count); });
}

void swapObjects(Project& project, int one, int other) {
    forEachObjectColumn(project, [&](QStringList& column) { column.swapItemsAt(one, other); });
}

void setName(Indicator& indicator, const QString& text) {
    const auto [name, sign] = splitTrailingSign(text);
    indicator.name = name;
    if (!sign.isEmpty())
        indicator.relation = sign;
}

bool isBlank(const Indicator& indicator) {
    return indicator.name.isEmpty() && indicator.criterion.isEmpty() && indicator.weight.isEmpty() &&
           std::ranges::all_of(indicator.standards, &QString::isEmpty) &&
           std::ranges::all_of(indicator.values, &QString::isEmpty);
}

bool isBlankObject(const Project& project, int object) {
    return project.objects[object].isEmpty() &&
           std::ranges::all_of(project.indicators,
                               [&](const Indicator& each) { return each.values[object].isEmpty(); });
}

} // namespace model
