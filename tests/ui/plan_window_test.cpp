// Plan against actual, the score, the project as a whole and the panel side by side, in the real window.

#include "io/project/project_file.h"
#include "support/driver.h"
#include "support/projects.h"

#include <QComboBox>
#include <QTemporaryDir>

using namespace support;

namespace {

enum Step : std::uint8_t { Indicators, Standards, Objects, Experts, Weights, Precedents, Training, Results };

void go(Driver& app, Step step) {
    app.press(static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(step)), Qt::ControlModifier);
}

// Illustrative figures. East has 90% of its planned output, and West 70%.
Graded sites() {
    Graded project = projectOf("A|B|C", {"output|1|≥100%|80%~100%|<80%", "fit|1|good|fair|poor"});
    project.indicators[0].unit = "t";
    project.indicators[0].gradedOn = model::GradedOn::Ratio;
    for (const char* row : {"East|200", "West|100", "East|180", "West|70"})
        addObject(project, row);
    project.periods = QStringList{"Planned", "Planned", "Actual", "Actual"};
    project.notes = {{"households", {"", "", "300", "100"}}};
    for (const char* name : {"Li", "Wu"}) {
        const int expert = findOrAddExpert(project, name);
        setScore(project, 1, expert, 2, "fair");
        setScore(project, 1, expert, 3, "poor");
    }
    return project;
}

QStringList rowOf(const QAbstractItemView* view, int row) {
    QStringList cells;
    for (int column = 0; column < view->model()->columnCount(); ++column)
        cells << view->model()->index(row, column).data().toString();
    return cells;
}

void choose(QComboBox* box, const QString& text) {
    box->setCurrentText(text);
    emit box->activated(box->currentIndex());
}

} // namespace

class PlanWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const model::Project& project) {
        const QString path = folder_.filePath("sites.pgrade");
        return io::saveProject(path, trained(project)) ? path : QString();
    }

private slots:
    void initTestCase() { prepareWindowTests("PostgradePlanTest"); }

    void resultsLeadWithTheWholeWhichCanCountBySize() {
        Driver app(saved(sites()));
        go(app, Results);
        QTRY_VERIFY(app.says("Project as a whole: B / C · score 60.0 · level 2.50"));
        choose(app.find<QComboBox>("Objects count"), "by households");
        QTRY_VERIFY(app.says("Project as a whole: B · score 65.0 · level 2.25"));

        go(app, Standards);
        app.find<QLineEdit>("Score bounds")->setFocus();
        Driver::type("90 70");
        app.press(Qt::Key_Return);
        go(app, Results);
        QTRY_VERIFY(app.says("score 75.0 · level 2.25"));
    }

    void reasonsAreTypedInTheComparisonAndExported() {
        Driver app(saved(sites()));
        go(app, Results);
        QTRY_VERIFY(app.says("Project as a whole"));
        app.openTab("Plan against actual");
        choose(app.find<QComboBox>("Object"), "West");
        app.find<ui::EditGrid>("Plan against actual")->setFocus();
        app.typeRow(0, 7, {"drought"});
        QCOMPARE(rowOf(app.grid(), 0),
                 (QStringList{"output (t)", "100", "70", "-30", "70.0%", "-30.0%", "no", "drought"}));
        QCOMPARE(app.session().study().indicators[0].reasons.toList(), (QStringList{"", "", "", "drought"}));

        QTRY_VERIFY(!app.session().isGrading());
        app.chooseFile(folder_.filePath("plan.csv"));
        app.click("Export table…");
        QTRY_VERIFY(io::readFile(folder_.filePath("plan.csv")).value_or("").contains("-30,,no,drought"));
    }

    void whatIsGradedAndTheCodeAreEdited() {
        Graded project = sites();
        project.indicators[0].gradedOn = model::GradedOn::Value;
        Driver app(saved(project));
        go(app, Standards);
        ui::EditGrid* grid = app.grid();
        app.select(0, 7, 0, 7);
        QTest::keyClick(grid, Qt::Key_F2);
        QTRY_VERIFY(QApplication::activePopupWidget());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(grid->findChild<QComboBox*>()->view(), key);
        QTRY_COMPARE(app.session().study().indicators[0].gradedOn, model::GradedOn::Ratio);
        QCOMPARE(rowOf(grid, 0).back(), "More is better · Ranges · %");

        go(app, Indicators);
        app.typeRow(0, app.grid()->model()->columnCount() - 1, {"C1"});
        QCOMPARE(app.session().study().indicators[0].code, "C1");
    }

    void allExpertsAreSideBySide() {
        Driver app(saved(sites()));
        go(app, Experts);
        QCOMPARE(app.grid()->model()->rowCount(), 2);
        app.typeRow(1, 3, {"90"});
        // Li's rating counts as the middle of its grade, which is 50.
        QTRY_COMPARE(rowOf(app.grid(), 1),
                     (QStringList{"West (Actual)", "fit", "poor", "90", "2.00", "70.0", "B"}));
        QCOMPARE(app.session().study().indicators[1].scores[1][3], "90");
    }
};

QTEST_MAIN(PlanWindowTest)
#include "plan_window_test.moc"
