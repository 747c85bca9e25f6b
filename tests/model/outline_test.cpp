#include "model/report/outline.h"

#include <QTest>

using namespace model;

namespace {

Project projectWith(const QStringList& criteria) {
    Project project;
    insertIndicators(project.grading(), 0, static_cast<int>(criteria.size()));
    for (int index = 0; Indicator& indicator : project.grading().indicators) {
        indicator.name = QString::number(index);
        indicator.criterion = criteria[index++];
    }
    return project;
}

// Those of the criteria, each with its first paragraph.
QStringList criteriaOf(const Project& project) {
    QStringList found;
    for (const Chapter& chapter : outlineOf(project)) {
        if (chapter.key.section == ReportSection::Criterion)
            found << chapter.key.name + std::get<Prose>(chapter.passages.value(0)).text;
    }
    return found;
}

} // namespace

class OutlineTest : public QObject {
    Q_OBJECT

private slots:
    void chaptersFollowTheCriteria() {
        Project project = projectWith({"", "A/x", "B", "A/y"});
        QCOMPARE(criteriaOf(project), (QStringList{"A", "B", ""}));
        moveChapter(project, 5, 4);
        project.grading().indicators[3].criterion = "C";
        QCOMPARE(criteriaOf(project), (QStringList{"B", "C", "A", ""}));
    }

    void textOutlivesItsCriterion() {
        Project project = projectWith({"A", "B", "C"});
        setChapter(project, {.key = {ReportSection::Criterion, "A"}, .passages = passagesOf("!")});
        setChapter(project, {.key = {ReportSection::Criterion, "B"}, .passages = passagesOf("?")});
        renameCriterion(project, {"A"}, "Z");
        removeIndicators(project.grading(), 1, 2);
        QCOMPARE(criteriaOf(project), (QStringList{"Z!", "B?"}));
        removeChapter(project, {ReportSection::Criterion, "B"});
        QCOMPARE(criteriaOf(project), QStringList{"Z!"});
    }

    void aTemplateHasNoTextOfOneProject() {
        Project project = projectWith({"A"});
        const Passage heading = Prose{"Cost", Prose::Style::Heading};
        setChapter(project, {.key = {ReportSection::Overview},
                             .passages = {heading, Prose{"It cost 5."}, OwnPicture{{}, "x"}}});
        setChapter(project, {.key = {ReportSection::Basis}, .passages = passagesOf("Our rules")});
        const QList<Chapter> kept = templateOf(project.report).chapters;
        QVERIFY(kept[0].passages == QList{heading});
        QVERIFY(kept[1].passages == passagesOf("Our rules"));
    }

    void otherStudiesHaveNoLessonsUntilTheyAreTicked() {
        Project project = projectWith({"A"});
        const auto hasLessons = [&] {
            return std::ranges::contains(outlineOf(project), Chapter{{ReportSection::Lessons}});
        };
        QVERIFY(hasLessons());
        project.grading().grades = {{"Ⅰ"}, {"Ⅱ"}, {"Ⅲ"}, {"Ⅳ"}, {"Ⅴ"}};
        QVERIFY(!hasLessons());
        project.about.title = "灌区后评价";
        QVERIFY(hasLessons());
    }
};

QTEST_GUILESS_MAIN(OutlineTest)
#include "outline_test.moc"
