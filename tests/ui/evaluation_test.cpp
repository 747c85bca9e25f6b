// Weights, panels, precedents, periods and explanations, in the real window.

#include "io/project/project_file.h"
#include "io/starters/user_templates.h"
#include "support/check.h"
#include "support/driver.h"
#include "support/projects.h"
#include "ui/grading/widgets/pairs_view.h"
#include "ui/grading/widgets/what_if_tree.h"
#include "ui/widgets/figure_view.h"
#include "ui/window/help_window.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QTextBrowser>

using namespace support;

namespace {

enum Step : std::uint8_t { Indicators, Standards, Objects, Experts, Weights, Precedents, Training, Results };

void go(Driver& app, Step step) {
    app.press(static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(step)), Qt::ControlModifier);
}

void choose(Driver& app, const QString& name, const QString& item) {
    auto* box = app.find<QComboBox>(name);
    box->setCurrentText(item);
    emit box->activated(box->currentIndex());
}

void answerWith(Driver& app, const QString& text) {
    app.onDialog([text](QDialog* dialog) {
        qobject_cast<QInputDialog*>(dialog)->setTextValue(text);
        dialog->accept();
    });
}

} // namespace

class EvaluationTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const model::Project& project) {
        const QString path = folder_.filePath("given.pgrade");
        return io::saveProject(path, project) ? path : QString();
    }

private slots:
    void initTestCase() { prepareWindowTests("PostgradeEvaluationTest"); }

    void pairsAreJudgedByKeysAndMendedByAButton() {
        Driver app(saved(workedExample()));
        go(app, Weights);
        choose(app, "Judged weights", "AHP");
        auto* pairs = app.find<ui::PairsView>("Pairs");
        new QAbstractItemModelTester(pairs->model(), pairs);
        pairs->showPair(0, 1);
        QTest::keyClick(pairs, Qt::Key_2, Qt::AltModifier);
        QTest::keyClick(pairs, Qt::Key_2);
        QVERIFY(!app.session().scheme().isReady());
        QTest::keyClick(pairs, Qt::Key_1);
        QVERIFY(app.says("inconsistent"));
        app.click("Use the implied value"); // income is then twice each of the others
        COMPARE_NEAR(app.session().scheme().weights[0], 0.5, 1e-12);

        app.find<ui::EditGrid>("Judgement matrix")->setFocus();
        app.typeRow(2, 1, {"1/4", "1/2"});
        COMPARE_NEAR(app.session().scheme().weights[0], 4.0 / 7, 1e-12);

        go(app, Indicators);
        app.typeRow(0, 1, {"wages"});
        COMPARE_NEAR(app.session().scheme().weights[0], 4.0 / 7, 1e-12);
    }

    void aComplementaryMatrixIsNotPastedAsRatios() {
        Driver app(saved(workedExample()));
        go(app, Weights);
        choose(app, "Judged weights", "AHP");
        const auto* matrix =
            qobject_cast<ui::EditModel*>(app.find<ui::EditGrid>("Judgement matrix")->model());
        const auto paste = [&](const QStringList& row) {
            return matrix->writing({QRect(1, 0, 3, 1)}, [row](int, int column) { return row[column - 1]; })();
        };
        QVERIFY(paste({"1", "0.5", "3"}));
        QVERIFY(paste({"0.5", "0.7", "0.9"}).error().contains("The diagonal must be 1"));
    }

    void classesAreTickedAndDataWeightsStayFixed() {
        Graded project = workedExample();
        addObject(project, "other|105|3|55");
        Driver app(saved(project));
        go(app, Weights);
        choose(app, "Judged weights", "Importance classes");
        for (int row = 0; row < 3; ++row) {
            app.select(row, row + 1, row, row + 1);
            app.press(Qt::Key_Space);
        }
        choose(app, "Weights from the data", "Entropy");
        COMPARE_NEAR(app.session().scheme().weights[1], 1, 1e-12); // only this one varies
        app.find<QDoubleSpinBox>("Their share")->setValue(50);
        COMPARE_NEAR(app.session().scheme().weights[1], (2.0 / 6 + 1) / 2, 1e-12);
        go(app, Objects);
        app.typeRow(1, 1, {"70"});
        COMPARE_NEAR(app.session().scheme().weights[1], (2.0 / 6 + 1) / 2, 1e-12);
    }

    void scoresAreImportedTypedAndOverruled() {
        Graded project = workedExample();
        project.indicators[2].values.set(0, {});
        Driver app(saved(trained(project)));
        go(app, Experts);
        app.onDialog([](QDialog* dialog) {
            dialog->findChild<QPlainTextEdit*>()->setPlainText("Li\nWu");
            QTimer::singleShot(0, dialog, &QDialog::accept);
        });
        app.chooseFile(folder_.path());
        app.click("Blank sheets…");
        QVERIFY(QFileInfo::exists(folder_.filePath("Wu.xlsx")));

        QVERIFY(io::writeFile(folder_.filePath("Wu.csv"), "object,satisfaction\nsite,90"));
        app.chooseFile(folder_.filePath("Wu.csv"));
        app.onDialog([](QDialog* dialog) { Driver::click(dialog, "Import"); });
        app.click("Import sheets…");
        go(app, Experts);
        app.typeRow(0, 1, {"80"});
        QTRY_COMPARE(app.session().results()->study.indicators[2].values[0], "85");

        go(app, Objects);
        QCOMPARE(app.grid()->model()->index(0, 3).data(), "85");
        app.typeRow(0, 3, {"60"});
        QTRY_COMPARE(app.session().pooled().indicators[2].values[0], "60");
        app.select(0, 3, 0, 3);
        app.press(Qt::Key_Delete);
        QTRY_COMPARE(app.session().pooled().indicators[2].values[0], "85");
    }

    void aSheetFromChineseExcelAsksForItsEncoding() {
        Driver app(saved(workedExample()));
        go(app, Experts);
        QVERIFY(io::writeFile(folder_.filePath("gb.csv"), "expert,object,satisfaction\n\xBC\xD7,site,90"));
        app.chooseFile(folder_.filePath("gb.csv"));
        app.onDialog([](QDialog* dialog) {
            Driver::click(dialog, "Read as GB18030");
            Driver::click(dialog, "Import");
        });
        app.click("Import sheets…");
        QCOMPARE(app.session().study().experts.value(0).name, "甲");
    }

    void anExpertsNameCanChangeItsCaseButNotBecomeAnothers() {
        Graded project = workedExample();
        findOrAddExpert(project, "li");
        findOrAddExpert(project, "wu");
        Driver app(saved(project));
        go(app, Experts);
        for (const int expert : {0, 1}) {
            app.find<QListWidget>("Experts")->item(expert)->setText("Li");
            QCoreApplication::processEvents();
        }
        QCOMPARE(app.session().study().experts[0].name, "Li");
        QCOMPARE(app.session().study().experts[1].name, "wu");
    }

    void aSuggestionIsTriedWithoutChangingTheProject() {
        Driver app(saved(trained(workedExample())));
        QTRY_VERIFY(app.says("Main weaknesses: satisfaction"));
        app.click("Explain");
        QTRY_VERIFY(app.says("To reach B: satisfaction from 55 to 83."));
        QTRY_VERIFY(app.says("is the same in 100%"));
        auto* tree = app.find<ui::WhatIfTree>("What if");
        tree->setFocus();
        tree->setCurrentItem(tree->topLevelItem(0), 3);
        Driver::type("70");
        QVERIFY(app.says("What if: E · score 58.2 · level 4.68")); // 0.5 × 5.5 + 0.3 × 3.1 + 0.2 × 5
        app.click("Reset");
        QVERIFY(!app.says("What if:"));
        app.click("Try");
        QVERIFY(app.says("What if: B"));
        QVERIFY(!app.window.isWindowModified());
    }

    void withoutStandardsObjectsAreRankedUntilSomeAreDerived() {
        Graded project = projectOf("Good|Poor", {"gain|||", "loss|||"});
        project.indicators[0].type = "benefit";
        project.indicators[1].type = "cost";
        for (const char* row : {"p|10|4", "q|20|3", "r|30|2", "s|40|1"})
            addObject(project, row);
        Driver app(saved(project));
        go(app, Results);
        QTRY_VERIFY(app.says("ranked by TOPSIS"));
        const auto* ranking = app.find<QTableView>("TOPSIS closeness and grey relational degree")->model();
        QTRY_COMPARE(ranking->index(0, 1).data().toString(), "s");

        go(app, Standards);
        app.onDialog([](QDialog* dialog) {
            const auto* table = dialog->findChild<QTableView*>()->model();
            QTRY_COMPARE(table->rowCount(), 2);
            dialog->accept();
        });
        app.click("Derive standards…");
        QTRY_COMPARE(app.session().study().indicators[0].standards, QStringList({"≥25", "<25"}));
        QCOMPARE(app.session().study().indicators[1].standards, QStringList({"≤2.5", ">2.5"}));
    }

    void aStatedMethodGradesWithoutTraining() {
        for (const auto method :
             {fuzzy::Method::Weighted, fuzzy::Method::MatterElement, fuzzy::Method::Topsis}) {
            Graded project = workedExample();
            addObject(project, "best|130|1|95");
            project.options.method = method;
            Driver app(saved(project));
            go(app, Training);
            QTRY_VERIFY(app.says("This method needs no training."));
            go(app, Results);
            QTRY_VERIFY(app.session().results());
            QCOMPARE(app.session().results()->objects[1].verdict->grade, 1);
        }
    }

    void aPeriodIsAddedAndCharted() {
        Driver app(saved(trained(workedExample())));
        go(app, Objects);
        answerWith(app, "2024");
        answerWith(app, "Before");
        app.click("Add a period…");
        app.paste(1, 2, "75\t25\t55");
        QTRY_VERIFY(!app.session().isGrading());
        go(app, Results);
        app.openTab("Trend");
        const auto plot =
            std::get<report::Plot>(app.find<ui::FigureView>("Trend of the object")->figure()->content);
        QCOMPARE(plot.categories, (QStringList{"Before", "2024"}));
        COMPARE_NEAR(plot.series[0].points[0].y(), 5, 1e-6);
        COMPARE_NEAR(plot.series[0].points[1].y(), 3.055, 1e-3);
    }

    void pastedPrecedentsAskForTrainingAndAreReviewed() {
        Driver app(saved(trained(workedExample())));
        go(app, Precedents);
        app.onDialog([](QDialog* dialog) { Driver::click(dialog, "Import"); });
        app.paste(0, 0,
                  "name\tincome\tcomplaints\tsatisfaction\tgrade\na\t130\t1\t55\tE\nb\t75\t1\t95\tE\nc\t130\t"
                  "1\t95\tB\n");
        QTRY_COMPARE(app.session().networkState(), model::NetworkState::Stale);
        QTRY_VERIFY(app.says("1 precedent in conflict"));
        app.click("Train");
        QTRY_VERIFY(app.says("leave-one-out"));
    }

    void aTemplateIsSavedAndStartedFrom() {
        Driver app(saved(workedExample()));
        std::ignore = io::removeUserTemplate("a/b");
        answerWith(app, "a/b");
        app.trigger("Save as a &template…");
        app.press(Qt::Key_W, Qt::ControlModifier);
        app.click("a/b");
        QVERIFY(app.session().study() == withoutObjects(workedExample()));
    }

    void theLanguageChangesAtOnce() {
        Driver app(saved(trained(workedExample())));
        go(app, Objects);
        app.select(0, 0, 0, 0);
        Driver::type("still being typed");
        app.trigger("简体中文");
        QTRY_VERIFY(app.says("评价对象"));
        QCOMPARE(app.session().study().objects[0], "still being typed");
        go(app, Results);
        QVERIFY(app.says("评价结果"));
        auto* help = new ui::HelpWindow(&app.window);
        help->open("method.md#precedents");
        QCOMPARE(help->findChild<QTextBrowser*>()->cursorForPosition({30, 10}).block().text(), "已评样本");
        app.trigger("English");
        QTRY_VERIFY(app.says("Objects ranked by level"));
    }
};

QTEST_MAIN(EvaluationTest)
#include "evaluation_test.moc"
