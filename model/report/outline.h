#pragma once

#include "model/project.h"

// A report's chapters: the usual ones for its study, as the user has changed them.
namespace model {

// Going by its grades, its title, and whether it has a plan.
bool isPostEvaluation(const Project& project);

// With the omitted ones. The text of a criterion that has gone stays, under its name.
QList<Chapter> outlineOf(const Project& project);

void setChapter(Project& project, const Chapter& chapter);
// These two take places in the outline.
ChapterKey addChapter(Project& project, qsizetype at, const QString& title);
void moveChapter(Project& project, qsizetype from, qsizetype to);
// One that Postgrade would write is only omitted.
void removeChapter(Project& project, const ChapterKey& key);
// Its chapter goes with it.
void renameCriterion(Project& project, const QStringList& path, const QString& name);

// A paragraph for each line that is not blank.
QList<Passage> passagesOf(const QString& text);

// What a template keeps: the outline and the look, and the text of the chapters that are the same in every
// project, which are the basis and those that the user added.
ReportOptions templateOf(ReportOptions options);

} // namespace model
