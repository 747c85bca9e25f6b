// Never regenerate the files in io/formats: each stands for the projects that users saved in its format.
// Their data are made up.

#include "io/project/project_file.h"
#include "model/images/study.h"
#include "model/prediction/comparison.h"
#include "model/prediction/estimates.h"
#include "model/report/options.h"
#include "support/check.h"

using namespace model::prediction;

namespace {

// Two targets, a category, a skewed column with a gap, and every setting that a regression can have.
PredictionStudy regressionStudy() {
    PredictionStudy study{
        .columns = {{"plot", Role::Label},
                    {"降水", Role::Input, Type::Number, {}, "mm"},
                    {"soil", Role::Input, Type::Category},
                    {"yield", Role::Target},
                    {"loss", Role::Target},
                    {"note", Role::Ignored}},
        .settings = {.recipe = {.hidden = {3, 2},
                                .activations = {neural::Activation::Logsig, neural::Activation::Tansig},
                                .algorithm = neural::Algorithm::LevenbergMarquardt,
                                .maxEpochs = 12,
                                .goalMse = 1e-5,
                                .rate = 0.2,
                                .momentum = 0.5,
                                .start = neural::Start::Genetic,
                                .population = 10,
                                .generations = 3,
                                .networks = 2,
                                .seed = 9},
                     .missing = Missing::Fill,
                     .validation = Validation::Holdout,
                     .holdout = 0.25,
                     .repeats = 2,
                     .sizes = {2, 3},
                     .trainers = {neural::Algorithm::Rprop},
                     .starts = {neural::Start::NguyenWidrow},
                     .seeds = 2},
        .newRows = {{.name = "降水", .cells = {"150", ""}}, {.name = "soil", .cells = {"loam", "clay"}}}};
    for (int row = 0; row < 24; ++row) {
        const QStringList cells{QString("p%1").arg(row + 1),
                                row == 7 ? QString() : QString::number(10 + row * row),
                                QStringList{"clay", "loam", "sand"}[row % 3],
                                QString::number(20 + 3 * row + 8 * (row % 3) + row * 7 % 5),
                                QString::number(60 - 2 * row + row * 3 % 4) + u'%',
                                row == 0 ? "=1+1" : ""};
        for (int column = 0; column < cells.size(); ++column)
            study.columns[column].cells.append(cells[column]);
    }
    return study;
}

model::ReportOptions everyReportOption() {
    using enum model::ReportSection;
    return {"产量 <预测>",
            "李 & 王",
            "Institute",
            "2026年12月",
            model::ReportLanguage::Chinese,
            true,
            7,
            {{.key = {Conclusion}, .passages = {model::Prose{"One."}, model::Prose{"Two."}}},
             {.key = {Method}, .isOmitted = true},
             {.key = {Appendix}, .isOmitted = true, .passages = {model::Prose{"Left out."}}}}};
}

// The automatic recipe, whose networks and scalings the settings do not tell.
PredictionStudy seriesStudy() {
    PredictionStudy study{{{"year", Role::Label}, {"demand", Role::Target}},
                          {.recipe = {.networks = 2}, .lags = 2, .horizon = 2}};
    for (int row = 0; row < 24; ++row) {
        study.columns[0].cells.append(QString::number(2001 + row));
        study.columns[1].cells.append(QString::number(100 + row * row + row * 7 % 5 * 4));
    }
    return study;
}

// Each image has two regions of one class. The last has none, and the first is of 8 bits.
model::Regions stripedRegions() {
    model::Regions regions{.levels = 16, .range = model::GreyRange{-100, 300}};
    for (int image = 0; image < 9; ++image) {
        const QString group = QString("P%1").arg(image + 1);
        const QString label = image == 8 ? "" : (image % 2 == 0 ? "smooth" : "条纹");
        regions.images.append({QString("made-up-%1").arg(image), {20, 10}, group});
        for (const int left : {1, 12}) {
            model::Picture pixels{{6, 5}, {}, image == 0 ? 1 : 1.5, image == 0 ? 0 : -20.0, image == 0};
            for (int at = 0; at < 30; ++at)
                pixels.stored << static_cast<quint16>((at * at + image * left) % 61 +
                                                      image % 2 * (at % 2) * 90);
            regions.items.append({image, {left, 2}, pixels, label, group});
        }
    }
    return regions;
}

Settings imageSettings() {
    return {.recipe = {.hidden = {2}, .algorithm = neural::Algorithm::Rprop, .maxEpochs = 10, .networks = 1},
            .selection = Selection::TTest,
            .validation = Validation::Folds,
            .folds = 2};
}

model::Project opened(const QString& kind) {
    return io::openProject("io/formats/version-2-" + kind + ".pgrade").value();
}

void compareTables(const PredictionStudy& read, const PredictionStudy& saved) {
    QVERIFY(read.columns == saved.columns);
    QVERIFY(read.newRows == saved.newRows);
    QVERIFY(read.settings == saved.settings);
}

// The file holds what the model answered for each row that it learnt.
void compareWithStoredAnswers(const model::Project& project) {
    const Fitted& fitted = *project.trained.fitted;
    const QList<Estimate> rows = estimate(fitted, project.prediction().columns).rows;
    QVERIFY(!fitted.learnt.examples.empty());
    for (auto stored = fitted.learnt.answers.begin(); const int example : fitted.learnt.examples) {
        const Estimate& row = rows[fitted.examples.rows[example]];
        QCOMPARE(std::ssize(row.values) * fitted.coding.horizon, fitted.coding.outputCount());
        for (int output = 0; output < std::ssize(row.values); ++output)
            COMPARE_NEAR(row.values[output], stored[output].network, 1e-4);
        for (int output = 0; output < std::ssize(row.lower); ++output) {
            COMPARE_NEAR(row.lower[output], stored[output].lower, 1e-4);
            COMPARE_NEAR(row.upper[output], stored[output].upper, 1e-4);
        }
        stored += fitted.coding.outputCount();
    }
}

} // namespace

class ReleasedStudiesTest : public QObject {
    Q_OBJECT

private slots:
    void aRegressionOpensWhole() {
        const model::Project project = opened("regression");
        compareTables(project.prediction(), regressionStudy());
        QVERIFY(isCurrent(project.prediction(), project.trained.fitted));
        const Fitted& fitted = *project.trained.fitted;
        QVERIFY(fitted.settings == regressionStudy().settings);
        QVERIFY(fitted.gaps == (QList<Gap>{{7, "p8", "降水", true}}));
        QCOMPARE(fitted.tests.size(), 2U);
        QCOMPARE(fitted.equations.size(), 2U);
        QVERIFY(!fitted.pipeline.model.swarmHistory.empty() && !fitted.testHistory.empty());
        compareWithStoredAnswers(project);

        const Comparison& comparison = *project.trained.comparisons.at(0);
        QVERIFY(isCurrent(project.prediction(), comparison));
        QCOMPARE(comparison.candidates.at(1).hidden, 3);
        QCOMPARE(comparison.candidates.at(1).runs.size(), 2U);
    }

    // Its noise grows with the target, which begins near 0.
    void aMixtureOfVersion3Or4OpensWhole_data() {
        QTest::addColumn<QString>("path");
        for (const char* path :
             {"io/formats/version-3-regression.pgrade", "io/formats/version-4-regression.pgrade"})
            QTest::newRow(path) << path;
    }
    void aMixtureOfVersion3Or4OpensWhole() {
        QFETCH(QString, path);
        const model::Project project = io::openProject(path).value();
        const PredictionStudy& study = project.prediction();
        QCOMPARE(rowCount(study.columns), 80);
        QVERIFY(study.settings == (Settings{.recipe = {.networks = 3},
                                            .wild = Wild::Keep,
                                            .validation = Validation::Holdout,
                                            .sizes = {4},
                                            .seeds = 1}));
        QVERIFY(isCurrent(project.prediction(), project.trained.fitted));
        const neural::Model& model = project.trained.fitted->pipeline.model;
        QCOMPARE(model.trainings.size(), 3U);
        QVERIFY(model.margins.at(0).isNonNegative && !model.margins.at(0).curves.empty());
        compareWithStoredAnswers(project);

        QCOMPARE(project.trained.comparisons.size(), 2);
        const Comparison& first = *project.trained.comparisons[0];
        QVERIFY(isCurrent(study, first) && isCurrent(study, *project.trained.comparisons[1]));
        QCOMPARE(std::pair(first.inputs, first.outputs), std::pair(2, 1));
        QVERIFY(first.recipeOf(first.candidates.at(1)) ==
                (neural::Recipe{.hidden = {3},
                                .algorithm = neural::Algorithm::AdaptiveMomentum,
                                .maxEpochs = 5,
                                .rate = 0.1}));
    }

    void reportOptionsOpenWhole() { QVERIFY(opened("regression").report == everyReportOption()); }

    void aTimeSeriesOpensWhole() {
        const model::Project project = opened("series");
        compareTables(project.prediction(), seriesStudy());
        QVERIFY(isCurrent(project.prediction(), project.trained.fitted));
        compareWithStoredAnswers(project);
        QCOMPARE(estimate(*project.trained.fitted, project.prediction().columns).forecast.size(), 2);
    }

    void anImageStudyOpensWhole() {
        const model::Project project = opened("images");
        model::Regions saved = stripedRegions();
        saved.measuredWith = {16, -100, 300};
        QVERIFY(project.regions() == saved);
        QVERIFY(project.prediction().settings == imageSettings());
        QVERIFY(isCurrent(project.prediction(), project.trained.fitted));
        QCOMPARE(project.trained.fitted->differences.size(), 28U);
        compareWithStoredAnswers(project);
        QCOMPARE(predictedLabels(*project.find<model::ImageStudy>(), project.trained.fitted),
                 QStringList(16) << "smooth" << "smooth");
    }

    // A stored model is of use for new images only while the features keep their definitions.
    void regionsStillHaveTheStoredFeatures() {
        const model::Project project = opened("images");
        const Columns& stored = project.prediction().columns;
        const Columns measured = newImageStudy(project.regions()).columns;
        for (const int column : columnsWith(stored, Role::Input)) {
            const model::Cells& cells = measured.at(findColumn(measured, stored[column].name)).cells;
            for (int row = 0; row < rowCount(stored); ++row) {
                const double value = stored[column].cells[row].toDouble();
                COMPARE_NEAR(cells[row].toDouble(), value, 1e-9 * (1 + std::abs(value)));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ReleasedStudiesTest)
#include "released_studies_test.moc"
