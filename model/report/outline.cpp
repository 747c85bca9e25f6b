#include "model/report/outline.h"

#include "model/grading/periods.h"
#include "model/weighting/criteria.h"

#include <QRegularExpression>

#include <algorithm>

namespace model {
namespace {

using enum ReportSection;

QList<Chapter> chaptersOf(const QList<ReportSection>& sections, bool areOmitted = false) {
    QList<Chapter> chapters;
    for (const ReportSection section : sections)
        chapters.append({.key = {section}, .isOmitted = areOmitted});
    return chapters;
}

// The indicators under no criterion share a chapter, which has no name.
QList<Chapter> criterionChapters(const GradingStudy& study, bool areOmitted) {
    QStringList names;
    for (const Indicator& indicator : study.indicators) {
        if (isStudied(indicator))
            names << criterionPath(indicator).value(0);
    }
    names.removeDuplicates();
    std::ranges::stable_partition(names, std::not_fn(&QString::isEmpty));
    QList<Chapter> chapters;
    for (const QString& name : names)
        chapters.append({.key = {Criterion, name}, .isOmitted = areOmitted});
    return chapters;
}

QList<Chapter> usualOutline(const Project& project) {
    return project.visit(
        [&](const GradingStudy& study) {
            if (isPostEvaluation(project))
                return chaptersOf({Contents, Conclusion, Overview, ReportSection::Basis}) +
                       criterionChapters(study, false) +
                       chaptersOf({Plan, ReportSection::Results, Lessons, Recommendations, Annex, Indicators,
                                   Panel, Standards, Objects, Appendix, Treatment, Method, Matrices, Network,
                                   Checks, Repeating});
            return chaptersOf({Contents, Conclusion}) + chaptersOf({Overview}, true) +
                   chaptersOf({ReportSection::Basis, ReportSection::Results}) +
                   criterionChapters(study, true) + chaptersOf({Plan, Objects}) +
                   chaptersOf({Lessons}, true) +
                   chaptersOf({Recommendations, Annex, Indicators, Panel, Standards, Appendix, Treatment,
                               Method, Matrices, Network, Checks, Repeating});
        },
        [](const PredictionStudy&) {
            return chaptersOf({Contents, Conclusion, Data, Method, Network, Accuracy, Influence, Comparisons,
                               Predictions, Recommendations, Repeating, Annex, Appendix});
        });
}

// −1 if there is none.
qsizetype placeOf(const QList<Chapter>& chapters, const ChapterKey& key) {
    const auto found = std::ranges::find(chapters, key, &Chapter::key);
    return found == chapters.end() ? -1 : found - chapters.begin();
}

// Adds those of `others` that it lacks, each after the one that it follows there.
QList<Chapter> completed(QList<Chapter> chapters, const QList<Chapter>& others) {
    for (qsizetype next = 0; const Chapter& other : others) {
        if (const qsizetype place = placeOf(chapters, other.key); place >= 0)
            next = place + 1;
        else
            chapters.insert(next++, other);
    }
    return chapters;
}

// In the usual order. Those that have no place in it stand before the results.
QList<Chapter> overlaid(QList<Chapter> usual, const QList<Chapter>& touched) {
    for (const Chapter& chapter : touched) {
        if (const qsizetype place = placeOf(usual, chapter.key); place >= 0)
            usual[place] = chapter;
        else
            usual.insert(std::max(placeOf(usual, {Plan}), placeOf(usual, {Conclusion}) + 1), chapter);
    }
    return usual;
}

QList<Chapter>& reordered(Project& project) {
    project.report.chapters = outlineOf(project);
    project.report.isReordered = true;
    return project.report.chapters;
}

} // namespace

bool isPostEvaluation(const Project& project) {
    static const QRegularExpression words(
        "成功|后评价|后评估|success|satisfactory|post.?(project.)?evaluation|ex.?post",
        QRegularExpression::CaseInsensitiveOption);
    const auto* study = project.find<GradingStudy>();
    return study &&
           ((study->gradeNames().join(u' ') + project.about.title + project.report.title).contains(words) ||
            std::ranges::any_of(periodsOf(*study).names, isPlanned));
}

QList<Chapter> outlineOf(const Project& project) {
    const QList<Chapter> usual = usualOutline(project);
    QList<Chapter> touched = project.report.chapters;
    touched.removeIf([&](const Chapter& chapter) {
        return chapter.key.section != Own && chapter.passages.isEmpty() && placeOf(usual, chapter.key) < 0;
    });
    return project.report.isReordered ? completed(touched, usual) : overlaid(usual, touched);
}

void setChapter(Project& project, const Chapter& chapter) {
    QList<Chapter>& chapters = project.report.isReordered ? reordered(project) : project.report.chapters;
    if (const qsizetype place = placeOf(chapters, chapter.key); place >= 0)
        chapters[place] = chapter;
    else
        chapters << chapter;
}

ChapterKey addChapter(Project& project, qsizetype at, const QString& title) {
    QList<Chapter>& chapters = reordered(project);
    ChapterKey key{Own, "1"};
    while (placeOf(chapters, key) >= 0)
        key.name.setNum(key.name.toInt() + 1);
    chapters.insert(at, {key, title});
    return key;
}

void moveChapter(Project& project, qsizetype from, qsizetype to) {
    reordered(project).move(from, to);
}

void removeChapter(Project& project, const ChapterKey& key) {
    const QList<Chapter> outline = outlineOf(project);
    if (placeOf(usualOutline(project), key) < 0) {
        project.report.chapters.removeIf([&](const Chapter& chapter) { return chapter.key == key; });
        return;
    }
    Chapter chapter = outline[placeOf(outline, key)];
    chapter.isOmitted = true;
    setChapter(project, chapter);
}

void renameCriterion(Project& project, const QStringList& path, const QString& name) {
    const QList<Indicator> before = project.grading().indicators;
    renameCriterion(project.grading(), path, name);
    const auto under =
        std::ranges::find_if(before, [&](const Indicator& each) { return isUnder(each, path); });
    QList<Chapter>& chapters = project.report.chapters;
    const qsizetype place = placeOf(chapters, {Criterion, path.value(0)});
    if (under == before.end() || place < 0)
        return;
    const ChapterKey renamed{Criterion,
                             criterionPath(project.grading().indicators[under - before.begin()]).value(0)};
    if (placeOf(chapters, renamed) < 0)
        chapters[place].key = renamed;
}

QList<Passage> passagesOf(const QString& text) {
    QList<Passage> passages;
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            passages << Prose{line};
    }
    return passages;
}

ReportOptions templateOf(ReportOptions options) {
    options.title.clear();
    options.date.clear();
    const auto isOfOneProject = [](const Passage& passage) {
        const auto* prose = std::get_if<Prose>(&passage);
        const auto* placed = std::get_if<PlacedExhibit>(&passage);
        return prose ? prose->style != Prose::Style::Heading : !placed || !placed->item.isEmpty();
    };
    for (Chapter& chapter : options.chapters) {
        if (chapter.key.section == Own || chapter.key.section == ReportSection::Basis)
            continue;
        chapter.passages.removeIf(isOfOneProject);
        chapter.hasGeneratedText = true;
    }
    return options;
}

} // namespace model
