// Drives the Report page and the export of figures in the real window.

#include "io/project/project_file.h"
#include "io/starters/user_templates.h"
#include "model/language.h"
#include "model/report/options.h"
#include "model/report/outline.h"
#include "model/tr.h"
#include "support/driver.h"
#include "support/projects.h"
#include "ui/reporting/passage_editor.h"
#include "ui/reporting/preview.h"
#include "ui/reporting/progress_dialog.h"
#include "ui/widgets/step_rail.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QTemporaryDir>

#include <future>

using namespace support;
using model::ReportSection;

namespace {

void goTo(Driver& app, const QString& step) {
    auto* rail = app.window.findChild<ui::StepRail*>();
    rail->setCurrentItem(rail->findItems(step, Qt::MatchStartsWith).value(0));
    QCoreApplication::processEvents();
}

QString previewed(Driver& app) {
    QString all;
    for (const report::Box& page : app.find<ui::Preview>("Preview")->pages()) {
        for (const report::Box::Mark& mark : page.marks) {
            if (const auto* text = std::get_if<report::Box::Text>(&mark.content))
                all += text->text + u'\n';
        }
    }
    return all;
}

void chooseChapter(Driver& app, const QString& title) {
    auto* chapters = app.find<QListWidget>("Chapters");
    chapters->setCurrentItem(chapters->findItems(title, Qt::MatchStartsWith).value(0));
    chapters->setFocus();
}

void answerWith(Driver& app, const QString& text) {
    app.onDialog([text](QDialog* dialog) {
        qobject_cast<QInputDialog*>(dialog)->setTextValue(text);
        dialog->accept();
    });
}

model::Chapter chapterOf(const model::Project& project, ReportSection section) {
    const QList<model::Chapter> outline = outlineOf(project);
    return *std::ranges::find(outline, section, [](const model::Chapter& each) { return each.key.section; });
}

} // namespace

class ReportPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString example() {
        const QString path = folder_.filePath("given.pgrade");
        return io::saveProject(path, trained(workedExample())) ? path : QString();
    }

private slots:
    void initTestCase() { prepareWindowTests("PostgradeReportTest"); }

    void choicesReachThePreviewTheExportAndTheProjectFile() {
        Driver app(example());
        goTo(app, "Report");
        QTRY_VERIFY(previewed(app).contains("Interpolated samples"));
        app.find<QListWidget>("Chapters")
            ->findItems("Formulas of the method", Qt::MatchExactly)
            .front()
            ->setCheckState(Qt::Unchecked);
        app.openTab("Cover and look");
        app.find<QLineEdit>("Authors")->setFocus();
        Driver::type("Li & Wang");
        app.openTab("Chapters");
        app.find<QTextEdit>("Your text")->setFocus();
        Driver::type("Pay <60 first.");
        app.chooseFile(folder_.filePath("report.xlsx"));
        app.click("Excel…");
        QVERIFY(app.find<QPushButton>("Open")->isEnabled());
        QTRY_VERIFY(previewed(app).contains("Pay <60 first.") && previewed(app).contains("Li & Wang"));
        QVERIFY(!previewed(app).contains("Interpolated samples"));
        QVERIFY(QFileInfo(folder_.filePath("report.xlsx")).size() > 5000);

        app.press(Qt::Key_S, Qt::ControlModifier);
        const model::ReportOptions saved = io::openProject(folder_.filePath("given.pgrade"))->report;
        QVERIFY(saved ==
                (model::ReportOptions{.authors = "Li & Wang",
                                      .chapters = {{.key = {ReportSection::Method}, .isOmitted = true},
                                                   {.key = {ReportSection::Conclusion},
                                                    .passages = {model::Prose{"Pay <60 first."}}}}}));
        app.document().undoStack().undo();
        QCOMPARE(app.find<QTextEdit>("Your text")->toPlainText(), QString());
        app.document().undoStack().redo();
    }

    void savingTakesInRemarksThatAreStillBeingTyped() {
        Driver app(example());
        goTo(app, "Report");
        app.find<QTextEdit>("Your text")->setFocus();
        Driver::type("Late");
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(chapterOf(*io::openProject(folder_.filePath("given.pgrade")), ReportSection::Conclusion)
                    .passages == model::passagesOf("Late"));
    }

    void theOutlineIsTheUsersAndGoesIntoTemplates() {
        Driver app(example());
        goTo(app, "Report");
        answerWith(app, "Audit");
        app.click("Add…");
        QTRY_VERIFY(app.says("Left to write: Audit"));
        QVERIFY(previewed(app).contains("[To write: the text of this chapter]"));
        app.find<QTextEdit>("Your text")->setFocus();
        Driver::type("Clean.");
        chooseChapter(app, "Audit");
        app.press(Qt::Key_Up, Qt::AltModifier);
        chooseChapter(app, "Summary");
        answerWith(app, "Findings");
        app.press(Qt::Key_F2);
        QTRY_VERIFY(previewed(app).contains("1  Audit\nClean.\n2  Findings"));
        QVERIFY(!app.says("Left to write: Audit"));

        QVERIFY(io::saveUserTemplate("ours", app.document().project()));
        QVERIFY(outlineOf(*io::userTemplates().front().load()) == outlineOf(app.document().project()));
        QVERIFY(io::removeUserTemplate("ours"));
        chooseChapter(app, "Audit");
        app.press(Qt::Key_Delete);
        QTRY_VERIFY(!previewed(app).contains("Audit"));
        app.press(Qt::Key_S, Qt::ControlModifier);
    }

    void pastedListsTablesAndPicturesReachTheReportAndTheFile() {
        using model::Prose;
        Driver app(example());
        goTo(app, "Report");
        auto* editor = app.find<ui::PassageEditor>("Your text");
        editor->setFocus();
        auto* html = new QMimeData;
        html->setHtml("<h2>Works</h2><p>10<sup>4</sup> m<sup>3</sup> "
                      "&lt;b&gt;</p><ol><li>Dam</li><li>Road</li></ol><ul><li>Dot</li></ul>"
                      "<table><tr><td colspan=2>Cost</td></tr><tr><td>007</td><td>=1+1</td></tr></table>");
        html->setImageData(QImage(5, 5, QImage::Format_RGB32));
        QApplication::clipboard()->setMimeData(html);
        app.press(Qt::Key_V, Qt::ControlModifier);
        QImage photo(3000, 1500, QImage::Format_RGB32);
        photo.fill(Qt::red);
        QApplication::clipboard()->setImage(photo);
        app.press(Qt::Key_V, Qt::ControlModifier);
        editor->insert({model::PlacedExhibit{true, "weights", {}, "Own caption"},
                        model::PlacedExhibit{true, "radar", "gone"}});
        app.press(Qt::Key_S, Qt::ControlModifier);

        const model::Project saved = *io::openProject(folder_.filePath("given.pgrade"));
        QVERIFY(saved.report == app.document().project().report);
        const QList<model::Passage> passages = chapterOf(saved, ReportSection::Conclusion).passages;
        QCOMPARE(passages.size(), 9);
        QVERIFY(
            passages.first(6) ==
            (QList<model::Passage>{Prose{"Works", Prose::Style::Heading}, Prose{"10⁴ m³ <b>"},
                                   Prose{"Dam", Prose::Style::Numbered},
                                   Prose{"Road", Prose::Style::Numbered}, Prose{"Dot", Prose::Style::Bullet},
                                   model::OwnTable{{}, {{"Cost", ""}, {"007", "=1+1"}}}}));
        QCOMPARE(QImage::fromData(std::get<model::OwnPicture>(passages[6]).file).size(), QSize(2400, 1200));
        QTRY_VERIFY(previewed(app).contains("See Figure 1 (Own caption)."));
        for (const char* text : {"1.1  Works", "Road\n2.", "007\n=1+1", "“radar: gone”"})
            QVERIFY2(previewed(app).contains(text), text);

        // What is cut in one chapter can be pasted in another.
        editor->selectAll();
        app.press(Qt::Key_X, Qt::ControlModifier);
        chooseChapter(app, "Basis");
        editor->setFocus();
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(chapterOf(app.document().project(), ReportSection::Basis).passages == passages);
    }

    void theDraftedRecommendationsCanBeTakenOver() {
        Driver app(example());
        goTo(app, "Report");
        QTRY_VERIFY(previewed(app).contains("Improve “satisfaction”"));
        chooseChapter(app, "Recommendations");
        app.click("Edit the draft");
        QVERIFY(app.find<QTextEdit>("Your text")->toPlainText().contains("Improve “satisfaction”"));
        QTRY_VERIFY(!previewed(app).contains("[To write"));
        QCOMPARE(previewed(app).count("Improve “satisfaction”"), 1);
        app.press(Qt::Key_S, Qt::ControlModifier);
    }

    void staleResultsCannotBeExported() {
        Driver app(example());
        goTo(app, "Report");
        QTRY_VERIFY(previewed(app).contains("conclusion"));
        app.document().edit({},
                            [](model::Project& project) { project.grading().indicators[0].weight = "9"; });
        QVERIFY(previewed(app).isEmpty());
        QVERIFY(!app.find<QPushButton>("Word report…")->isEnabled());
        app.document().undoStack().undo();
        QVERIFY(app.find<QPushButton>("Word report…")->isEnabled());
    }

    void theReportsLanguageIsApartFromTheWindows() {
        Driver app(example());
        goTo(app, "Report");
        app.openTab("Cover and look");
        QTest::keyClick(app.find<QComboBox>("Language"), Qt::Key_End);
        QTRY_VERIFY(previewed(app).contains("相对隶属度"));
        app.document().undoStack().undo();

        const model::LanguageScope chinese("zh_CN");
        QCOMPARE(Tr::tr("Level"), "级别特征值");
        QCOMPARE(std::async(std::launch::async, [] { return Tr::tr("Level"); }).get(), "Level");
    }

    void cancelStopsTheWork() {
        QWidget parent;
        QTimer user;
        connect(&user, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget();
                dialog && dialog->findChild<QProgressBar*>()->value() == 25)
                dialog->findChild<QPushButton*>()->click();
        });
        user.start(10);
        QVERIFY(!ui::doneWithProgress(&parent, "Writing", [](const base::Progress& progress) -> io::Result<> {
            while (progress.reach(0.25))
                QThread::msleep(1);
            return std::unexpected(QString());
        }));
    }

    void aChartIsSavedAndCopiedAsTheUserSetsIt() {
        Driver app(example());
        goTo(app, "Results");
        QTRY_VERIFY(!app.session().isGrading());
        const auto exportBy = [&](const QString& action) {
            app.onDialog([action](QDialog* dialog) {
                Driver::find<QLineEdit>(dialog, "Title")->setText("Own title");
                Driver::find<QComboBox>(dialog, "Width (cm)")->setEditText("12,7 cm");
                QTimer::singleShot(0, dialog, [dialog, action] { Driver::click(dialog, action); });
            });
            if (action == "Save…") {
                app.chooseFile(folder_.filePath("chart.svg"));
                app.onDialog([](QDialog* /*the first, which is in front again*/) {});
            }
            Driver::click(app.find<QFrame>("Ranking"), "Export…");
        };
        exportBy("Copy");
        QCOMPARE(QApplication::clipboard()->image().width(), 1500);
        exportBy("Save…");
        QVERIFY(io::readFile(folder_.filePath("chart.svg"))->contains(">Own title<"));
    }

    void allFiguresGoIntoANewFolder() {
        Driver app(example());
        goTo(app, "Report");
        QVERIFY(QDir(folder_.path()).mkdir("Figures"));
        app.onDialog([](QDialog* dialog) {
            Driver::find<QComboBox>(dialog, "Format")->setCurrentIndex(1);
            dialog->accept();
        });
        app.chooseFile(folder_.path());
        app.click("All figures…");
        const QStringList files = QDir(folder_.filePath("Figures 2")).entryList(QDir::Files);
        QCOMPARE(files.value(0), "001 ranking.svg");
        QCOMPARE(files.filter("curve").size(), 3);
        QCOMPARE(files.filter("radar site").size(), 1);
    }
};

QTEST_MAIN(ReportPageTest)
#include "report_page_test.moc"
