#pragma once

#include "model/grading/study.h"
#include "model/problem.h"

// The tree of criteria, which follows from the indicators' paths.
namespace model {

// Whether an indicator takes part in the study.
bool isStudied(const Indicator& indicator);

// The names in a criterion's path, from the top down. It stops one past the limit, so that no path is slow.
QStringList criterionPath(const Indicator& indicator);
// The first path that is past the limit, if any.
QList<Problem> checkDepth(const GradingStudy& study);
bool isUnder(const Indicator& indicator, const QStringList& path);

// An indicator or a criterion, within its parent.
struct Member {
    QString name;
    QString key;           // an indicator's name, or a criterion's path with a slash after each part
    QList<int> indicators; // itself, or those under it
};

// The top of the tree or a criterion, with what stands directly under it.
struct Group {
    QStringList path;
    QList<Member> members;
};

// Of the indicators in the study, each group before those within it.
QList<Group> groupsOf(const GradingStudy& study);

// Both take the experts' judgements and cards along.
void renameIndicator(GradingStudy& study, int indicator, const QString& text);
// Renames the last part of `path`, for every indicator under it.
void renameCriterion(GradingStudy& study, const QStringList& path, const QString& name);

} // namespace model
