#include "io/project/project_file.h"
#include "model/report/outline.h"
#include "support/check.h"
#include "support/projects.h"

#include <QTemporaryDir>

#include <sqlite3.h>

using namespace io;
using support::Graded;

namespace {

// Uses every field of the format.
const model::Metadata about{"移民 '); DROP TABLE grade; --", "A<B & C"};

Graded fullProject() {
    Graded project = support::workedExample();
    project.grades[1].colour = "#123456";
    project.best = fuzzy::BestEnd::First;
    project.plainNumbers = fuzzy::PlainNumbers::Limits;
    support::addObject(project, "=1+1|99.50||<0.5");
    project.notes = {{"county", {"甲", ""}}};
    project.indicators[0].criterion = "Economy/Income";
    project.indicators[0].unit = "%";
    project.indicators[0].type = "benefit";
    project.indicators[1].veto = true;
    insertIndicators(project, 3, 1);
    project.indicators[3].name = "unmeasured";
    project.indicators[3].relation = "≤";
    project.indicators[3].measured = false;
    project.options = {.steps = 7,
                       .seed = 42,
                       .published = {{{4, neural::Activation::Tansig}, {9, neural::Activation::Logsig}},
                                     neural::Activation::Logsig,
                                     {neural::Algorithm::Lbfgs, 321, 0.002, 0.3, 0.5}}};
    return project;
}

// The same with all that version 2 added to a grading study.
Graded fullEvaluation() {
    Graded project = fullProject();
    project.weighting = {model::Basis::Ahp, {5, 2, 0}, fuzzy::DataFormula::Critic, 0.25};
    project.pooling = model::Pooling::Median;
    project.fuzzyOperator = fuzzy::Operator::MinMax;
    project.periods = QStringList{"2024", ""};
    project.experts = {{"甲", {{{"Economy/", "complaints"}, 3}, {{"Economy/", "satisfaction"}, 0.2}}},
                       {"B", {{{"complaints", "satisfaction"}, 1}}}};
    setScore(project, 1, 1, 1, "1; 2; 0; 0; 0");
    setScore(project, 2, 0, 0, "B");
    insertPrecedents(project, 0, 3);
    project.precedents = {"p", "", "r"};
    project.knownGrades = {"A", "3", "D"};
    project.indicators[0].importance = "次重要";
    for (int index = 0; const QString values : {"130||82", "1|7|12", "91|75|66"}) {
        project.indicators[index].dataWeight = 0.1 + 0.2 * index;
        project.indicators[index++].precedents = values.split(u'|');
    }
    return project;
}

// The same with all that version 3 added.
Graded fullPlan() {
    Graded project = fullEvaluation();
    project.indicators[0].code = "C1";
    project.indicators[3].gradedOn = model::GradedOn::Deviation;
    setReason(project, 1, 0, "征地拆迁费用增加");
    project.scoreBounds = {85, 75, 62.5, 50};
    project.notes.append({"households", {"120", "80"}});
    project.sizeColumn = "households";
    return project;
}

Graded withoutNetwork(Graded project) {
    project.trained.reset();
    return project;
}

void runSql(const QString& path, const char* sql, const std::function<void()>& whileOpen = [] {}) {
    sqlite3* database = nullptr;
    sqlite3_open(qUtf8Printable(path), &database);
    QCOMPARE(sqlite3_exec(database, sql, nullptr, nullptr, nullptr), SQLITE_OK);
    whileOpen();
    sqlite3_close(database);
}

// And version 5.
Graded fullAdvice() {
    Graded project = fullPlan();
    project.indicators[0].settled = true;
    project.indicators[1].settled = false;
    return project;
}

// What version 6 added. The worse of two indicators sets each precedent's grade.
Graded fullJudgement() {
    Graded project = support::projectOf("A|B|C|D|E", {"x|1|0~1|1~2|2~3|3~4|4~5", "y|1|0~1|1~2|2~3|3~4|4~5"});
    insertPrecedents(project, 0, 25);
    for (int row = 0; row < 25; ++row) {
        project.indicators[0].precedents.set(row, QString("%1.5").arg(row / 5));
        project.indicators[1].precedents.set(row, QString("%1.5").arg(row % 5));
        project.knownGrades.set(row, QString::number(1 + std::max(row / 5, row % 5)));
    }
    project.derivation = model::Derivation::Precedents;
    project.indicators[0].former = {"≤", {"1", "2", "3", "4", "6"}, 0.5};
    project.indicators[1].locked = true;
    project.weighting.ahp = fuzzy::AhpMethod::Fuzzy;
    project.experts = {{.name = "甲", .cards = {{{{"x", 1}, {"y", 4}}, 3}, {{{"x", 5}, {"y", 2}}, 5}}}};
    return project;
}

model::ReportOptions ownReport() {
    model::Project project{.study = model::GradingStudy(fullAdvice())};
    setChapter(project, {.key = addChapter(project, 2, "缘起"),
                         .title = "缘起",
                         .passages = {model::Prose{"<b>一</b>", model::Prose::Style::Bullet},
                                      model::OwnTable{"投资", {{"年", "万元"}, {"2021", "=1+1"}}}}});
    return project.report;
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("项目.pgrade");

private slots:
    void init() { QVERIFY(saveProject(path_, support::trained(fullProject()))); }

    void everythingComesBack() {
        for (const auto method : {fuzzy::Method::Stable, fuzzy::Method::Published}) {
            Graded project = fullPlan();
            project.options.method = method;
            project = support::trained(project);
            QVERIFY(saveProject(path_, {about, {}, model::GradingStudy(project), {project.trained}}));
            QVERIFY(openProject(path_)->about == about);
            const Graded opened = openProject(path_).value();
            QVERIFY(withoutNetwork(opened) == withoutNetwork(project));
            QVERIFY(opened.trained->learning == project.trained->learning);
            QVERIFY(opened.trained->ensemble == project.trained->ensemble);
            QVERIFY(support::resultsOf(opened)->objects[0].verdict->level ==
                    support::resultsOf(project)->objects[0].verdict->level);
        }
    }

    void aTemplateKeepsTheRulesAndNothingOfTheObjects() {
        QVERIFY(saveProject(path_, Graded(withoutObjects(fullPlan()))));
        const Graded opened = openProject(path_).value();
        QCOMPARE(opened.indicators[0].code, "C1");
        QCOMPARE(opened.indicators[3].gradedOn, model::GradedOn::Deviation);
        QCOMPARE(opened.scoreBounds, fullPlan().scoreBounds);
        QVERIFY(opened.sizeColumn.isEmpty());
        QVERIFY(!readFile(path_).value().contains("征地拆迁"));
    }

    void aHalfFilledProjectComesBack() {
        Graded project = model::newGradingStudy();
        insertIndicators(project, 0, 2);
        insertObjects(project, 0, 3);
        project.indicators[1].standards[2] = "80~";
        QVERIFY(saveProject(path_, project));
        QVERIFY(Graded(openProject(path_).value()) == project);
    }

    // Never regenerate these files: each stands for the projects that users saved in its format.
    void version1OpensWhole() {
        const Graded opened = openProject("io/formats/version-1.pgrade").value();
        QVERIFY(withoutNetwork(opened) == fullProject());
        QVERIFY(openProject("io/formats/version-1.pgrade")->about == about);
        QCOMPARE(networkState(opened, readScheme(opened), opened.trained), model::NetworkState::Current);
        QCOMPARE(opened.trained->ensemble.size(), 4U);
        QVERIFY(!opened.trained->ensemble.front().summary.history.empty());
        Graded unvetoed = opened;
        unvetoed.indicators[1].veto = false;
        COMPARE_NEAR(support::resultsOf(unvetoed)->objects[0].verdict->level, 3.055, 1e-4);
    }

    void version2OpensWhole() {
        const Graded opened = openProject("io/formats/version-2.pgrade").value();
        QVERIFY(withoutNetwork(opened) == fullEvaluation());
        QCOMPARE(networkState(opened, readScheme(opened), opened.trained), model::NetworkState::Current);
        QCOMPARE(opened.trained->learning.value().heldOutLevels.size(), 3U);
        QVERIFY(support::resultsOf(opened)->objects[1].verdict);
    }

    void version6OpensWhole() {
        QCOMPARE(formatVersion, 6); // a new version needs a file and a test of its own
        const Graded made = support::trained(fullJudgement());
        QVERIFY(saveProject(path_, made));
        QVERIFY(openProject(path_)->trained.network->ensemble == made.trained->ensemble);
        QVERIFY(openProject(path_)->trained.network->learning == made.trained->learning);

        const Graded opened = openProject("io/formats/version-6.pgrade").value();
        QVERIFY(withoutNetwork(opened) == fullJudgement());
        QCOMPARE(networkState(opened, readScheme(opened), opened.trained), model::NetworkState::Current);
        QVERIFY(opened.trained->learning->isOfStandards());
        QCOMPARE(opened.trained->ensemble.front().teaching.spans.size(), 5U);
    }

    void version5OpensWhole() {
        const model::Project opened = openProject("io/formats/version-5.pgrade").value();
        QVERIFY(withoutNetwork(opened) == fullAdvice());
        QVERIFY(opened.report == ownReport());
        QVERIFY(support::resultsOf(opened)->overall);
    }

    void versions3And4OpenWhole() {
        for (const char* path : {"io/formats/version-3.pgrade", "io/formats/version-4.pgrade"}) {
            const Graded opened = openProject(path).value();
            QVERIFY(withoutNetwork(opened) == fullPlan());
            QCOMPARE(networkState(opened, readScheme(opened), opened.trained), model::NetworkState::Current);
            QVERIFY(support::resultsOf(opened)->overall);
        }
    }

    void anOldPublishedNetworkIsCurrentOnlyIfItWas() {
        const QString old = folder_.filePath("old.pgrade");
        QVERIFY(QFile::copy("io/formats/version-3-published.pgrade", old));
        const auto stateOf = [&] {
            const Graded opened = openProject(old).value();
            return networkState(opened, readScheme(opened), opened.trained);
        };
        QCOMPARE(stateOf(), model::NetworkState::Current);
        runSql(old, "UPDATE settings SET rate = 0.5");
        QCOMPARE(stateOf(), model::NetworkState::Stale);
    }

    void aTruncatedFileIsRefusedAndLeftAlone() {
        const QByteArray whole = readFile(path_).value();
        for (qsizetype size = whole.size() - 1; size >= 0; size -= 2999) {
            QVERIFY(writeFile(path_, whole.first(size)));
            QVERIFY(openProject(path_).error().startsWith(path_));
            QCOMPARE(readFile(path_).value(), whole.first(size));
        }
    }

    void alteredFilesAreRefused_data() {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* sql, const char* message) {
            QTest::newRow(sql) << QByteArray(sql) << message;
        };
        add("PRAGMA user_version = 999", "newer version");
        add("PRAGMA application_id = 7", "not a Postgrade project");
        add("DELETE FROM weight WHERE id = 3", "damaged");
        add("DELETE FROM grade WHERE id = 2", "damaged");
        add("UPDATE cell_block SET first = 2", "damaged");
        add("UPDATE cell_block SET owner = 77", "damaged");
        add("UPDATE cell_block SET texts = '[1]'", "damaged");
        add("UPDATE cell_block SET texts = '['", "damaged");
        add("INSERT INTO cell_block SELECT * FROM cell_block", "damaged");
        add("UPDATE setting SET text = '0' WHERE name = 'steps'", "damaged");
        add("DROP TABLE object; CREATE VIEW object AS SELECT 1 AS id, 'a' AS name", "damaged");
    }
    void alteredFilesAreRefused() {
        QFETCH(QByteArray, sql);
        QFETCH(QString, message);
        runSql(path_, sql);
        QVERIFY(openProject(path_).error().contains(message));
    }

    void aHotJournalDoesNotCorruptTheNextSave() {
        const QString copy = folder_.filePath("crashed.pgrade");
        runSql(path_, "PRAGMA cache_size = 1; BEGIN; UPDATE project SET title = hex(zeroblob(900000))", [&] {
            QVERIFY(QFile::copy(path_, copy) && QFile::copy(path_ + "-journal", copy + "-journal"));
        });
        QVERIFY(saveProject(copy, support::workedExample()));
        QVERIFY(!QFile::exists(copy + "-journal"));
        QVERIFY(Graded(openProject(copy).value()) == support::workedExample());
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "project_file_test.moc"
