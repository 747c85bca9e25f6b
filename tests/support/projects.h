#pragma once

#include "model/grading/grading.h"
#include "model/grading/training.h"

// Projects for tests, from rows of cells separated by `|`.
namespace support {

// Each row is `name|weight|standards…`.
inline model::Project projectOf(const QString& grades, const QStringList& rows) {
    model::Project project;
    for (const QString& name : grades.split(u'|'))
        project.grades.append({name});
    for (const QString& row : rows) {
        const QStringList cells = row.split(u'|');
        project.indicators.append({.name = cells[0], .weight = cells[1], .standards = cells.mid(2)});
    }
    return project;
}

// The row is `name|values…`.
inline void addObject(model::Project& project, const QString& row) {
    const QStringList cells = row.split(u'|');
    insertObjects(project, project.objectCount(), 1);
    project.objects.back() = cells[0];
    for (int index = 1; index < cells.size(); ++index)
        project.indicators[index - 1].values.back() = cells[index];
}

inline model::Project trained(model::Project project) {
    project.trained = train(project, readScheme(project));
    return project;
}

inline std::shared_ptr<const model::Results> resultsOf(const model::Project& project) {
    return grade(project, readScheme(project)).results;
}

// The worked example of docs/method.md.
inline model::Project workedExample() {
    model::Project project = projectOf("A|B|C|D|E", {"income|0.5|≥120|100~120|90~100|80~90|<80",
                                                     "complaints|0.3|≤2|2~5|5~10|10~20|>20",
                                                     "satisfaction|0.2|≥90|80~90|70~80|60~70|<60"});
    addObject(project, "site|105|8|55");
    return project;
}

} // namespace support
