#include "model/weighting/weights.h"
#include "support/check.h"
#include "support/projects.h"
#include <QRandomGenerator>

using namespace model;
using namespace support;

namespace {

QStringList summaryOf(const Grading& grading) {
    const Results& results = *grading.results;
    QStringList lines{QString::number(results.overall.value().verdict.level, 'g', 17)};
    for (const int index : results.ranking) {
        const ObjectResult& own = results.objects[index];
        lines << QString("%1 %2 %3 %4 %5")
                     .arg(own.object)
                     .arg(own.rank)
                     .arg(own.verdict ? own.verdict->level : 0, 0, 'g', 17)
                     .arg(own.missing)
                     .arg(own.checks[1]);
    }
    for (const Problem& problem : grading.problems)
        lines << QString::number(problem.place.object) + problem.message;
    return lines;
}

} // namespace

class GradingTest : public QObject {
    Q_OBJECT

private slots:
    void workedExampleComesOutRight() {
        support::Graded study = trained(workedExample());
        const auto results = resultsOf(study);
        const neural::Matrix r = membershipMatrix(results->scheme.system);
        for (int knot = 0; const double expected : {0.0, 0.2857, 0.5714, 0.7143, 0.8571, 1.0})
            COMPARE_NEAR(r(0, knot++), expected, 5e-5);
        const fuzzy::Readings readings = results->readings(results->objects[0]);
        for (int index = 0; index < 3; ++index) {
            COMPARE_NEAR(readings[index]->membership, (std::array{0.5, 0.2667, 0.9}[index]), 5e-5);
            COMPARE_NEAR(readings[index]->level, (std::array{2.25, 3.1, 5.0}[index]), 1e-12);
        }
        COMPARE_NEAR(results->objects[0].verdict->level, 3.055, 1e-3);
        QCOMPARE(results->objects[0].verdict->grade, 3);

        const std::vector<Finding> findings = results->findings(readings);
        COMPARE_NEAR(findings[0].level.value(), 3.055, 1e-12);
        COMPARE_NEAR(findings[1].degrees[2], 0.5 * 0.25 + 0.3 * 0.9, 1e-12);
        COMPARE_NEAR(findings[2].degrees[2], 0.5 * (1 - 0.75 / 1.5) + 0.3 * (1 - 0.1 / 1.5), 1e-12);
        QCOMPARE(findings.back().grade, 5);

        study.indicators[2].veto = true;
        addObject(study, "unknown|105|8|");
        const auto vetoed = resultsOf(study);
        QCOMPARE(vetoed->objects[0].verdict->level, 5.0);
        QCOMPARE(vetoed->objects[0].verdict->grade, 5);
        QVERIFY(vetoed->objects[1].verdict->atBest);
    }

    void missingValuesTakeTheMeanOfThosePresent() {
        support::Graded study = workedExample();
        for (const char* row : {"gap|105|8|--", "half||8|55", "little||8|", "faulty|105|eight|55"})
            addObject(study, row);
        study = trained(study);
        const Grading grading = grade(study, readScheme(study), study.trained);
        const auto& objects = grading.results->objects;
        COMPARE_NEAR(objects[1].verdict->level, (0.5 * 2.25 + 0.3 * 3.1) / 0.8, 1e-3);
        QCOMPARE(objects[1].missing, 1);
        COMPARE_NEAR(objects[2].verdict->level, (0.3 * 3.1 + 0.2 * 5) / 0.5, 1e-3);
        QVERIFY(!objects[3].verdict && !objects[4].verdict);
        QCOMPARE(grading.problems.size(), 1);
        QVERIFY(grading.problems[0].place == (Place{Place::Field::Value, 1, 0, 4}));
        QCOMPARE(grading.results->ranking, (QList{1, 0, 2, 3, 4}));
    }

    void aLevelOnABoundTakesTheBetterGradeWithAnySeed() {
        support::Graded study = projectOf("差|中|良|优", {"a||D|C|B|A", "b||D|C|B|A"});
        addObject(study, "one|B|C");
        addObject(study, "other|中|良");
        for (study.options.seed = 0; study.options.seed < 10; ++study.options.seed) {
            const auto results = resultsOf(trained(study));
            for (const ObjectResult& result : results->objects) {
                QCOMPARE(result.verdict->level, 2.5);
                QCOMPARE(result.verdict->grade, 3);
                QVERIFY(result.verdict->borderlineGrade == 2);
                QCOMPARE(result.rank, 1);
            }
        }
    }

    void mixedFormsUseWholeLevels() {
        support::Graded study =
            projectOf("A|B|C", {"typical||10|20|50", "ranges||0~2|2~4|4~10", "rated||A|B|C"});
        study.plainNumbers = fuzzy::PlainNumbers::Typical;
        const fuzzy::Samples samples = interpolateSamples(readScheme(study).system, 4);
        QCOMPARE(samples.levels.size(), 9U);
        QCOMPARE(samples.levels[5], 2.25);
        QCOMPARE(samples.values(5, 0), 27.5);
        QCOMPARE(samples.values(5, 1), 4.0);
        QCOMPARE(samples.memberships(4, 0), 0.25);
        QCOMPARE(samples.memberships(4, 1), 0.3);
        QCOMPARE(samples.memberships(4, 2), 0.5);
        QVERIFY(!samples.isCheck[0] && !samples.isCheck[4] && !samples.isCheck[8]);
        QCOMPARE(std::ranges::count(samples.isCheck, true), 2);
    }

    void publishedLearnsTheStandardsAndShowsItsSpread() {
        support::Graded study = workedExample();
        study.options.method = fuzzy::Method::Published;
        addObject(study, "all at level 2|110|3.5|85");
        const auto results = resultsOf(trained(study));
        for (const fuzzy::TrainedNetwork& network : results->trained->ensemble)
            QCOMPARE(network.summary.stopped, neural::StopReason::Goal);
        COMPARE_NEAR(results->objects[1].verdict->level, 2, 0.15);
        const fuzzy::Spread mixed = results->objects[0].verdict->spread.value();
        QCOMPARE(mixed.seeds, 10);
        QVERIFY(mixed.highest - mixed.lowest > 0.05);
    }

    void onlyWhatIsLearntMakesTheNetworkStale() {
        const auto after = [base = trained(workedExample())](const auto& change) {
            support::Graded study = base;
            change(study);
            return networkState(study, readScheme(study), study.trained);
        };
        QCOMPARE(after([](support::Graded& study) { addObject(study, "new|1|2|3"); }), NetworkState::Current);
        QCOMPARE(after([](support::Graded& study) { study.indicators[0].name = "wages"; }),
                 NetworkState::Current);
        QCOMPARE(after([](support::Graded& study) { study.indicators[0].weight = "0.6"; }),
                 NetworkState::Stale);
        QCOMPARE(after([](support::Graded& study) { study.indicators[0].standards[4] = "0~80"; }),
                 NetworkState::Stale);
        QCOMPARE(after([](support::Graded& study) { study.indicators[1].measured = false; }),
                 NetworkState::Stale);
        QCOMPARE(after([](support::Graded& study) { ++study.options.seed; }), NetworkState::Stale);
    }

    void manyObjectsGetWhatEachGetsAlone() {
        const support::Graded alone = trained(workedExample());
        support::Graded crowd = alone;
        insertObjects(crowd, 0, 9000);
        for (int object = 0; object < 9000; ++object) {
            crowd.objects.set(object, QString::number(object));
            for (Indicator& indicator : crowd.indicators)
                indicator.values.set(object, QString::number(object % 97));
        }
        QVERIFY(resultsOf(crowd)->objects.back().verdict->level ==
                resultsOf(alone)->objects[0].verdict->level);
    }

    void regradingAfterAnEditGivesWhatGradingAfreshDoes() {
        QRandomGenerator random(1);
        support::Graded study = trained(workedExample());
        for (int object = 1; object < 60; ++object)
            addObject(study, QString("%1|%2|%3|75").arg(object).arg(80 + object % 7 * 6).arg(object % 5));
        Grading grading = grade(study, readScheme(study), study.trained);
        for (int edit = 0; edit < 100; ++edit) {
            const QStringList typed{"", "faulty", "3", "86", "92", "104"};
            for (int cell = random.bounded(3); cell >= 0; --cell)
                study.indicators[random.bounded(3)].values.set(random.bounded(60), typed[random.bounded(6)]);
            QVERIFY(changedObjects(study, grading.results->source).value().size() <= 3);
            grading = regrade(grading, study, readScheme(study), study.trained);
            QCOMPARE(summaryOf(grading), summaryOf(grade(study, readScheme(study), study.trained)));
        }
    }

    void anEditRegradesOnlyItsObjectBesideScoresAndAPlan() {
        QRandomGenerator random(2);
        support::Graded study = projectOf("A|B|C", {"x|1|≥100%|80%～100%|<80%", "y|1|≥90|70~90|<70"});
        study.indicators[0].gradedOn = GradedOn::Ratio;
        study.periods.emplace();
        for (int object = 0; object < 20; ++object) {
            addObject(study, QString("%1|%2|").arg(object / 2).arg(80 + object % 7 * 6));
            study.periods->set(object, QString(object % 2 == 0 ? "Planned" : "Actual"));
        }
        for (const char* name : {"first", "second"})
            findOrAddExpert(study, name);
        setScore(study, 1, 0, 1, QString("85"));
        study = trained(study);
        Grading grading = grade(study, readScheme(study), study.trained);
        std::stop_source stopped; // which ends a grading of all the objects, but not of a few
        stopped.request_stop();
        int alone = 0;
        for (int edit = 0; edit < 200; ++edit) {
            const QStringList typed{"", "64", "86", "92", "99"};
            const int object = random.bounded(20);
            const QString text = edit % 50 == 45 ? "faulty" : typed[random.bounded(5)];
            const support::Graded before = study;
            if (random.bounded(2) == 0)
                setScore(study, 1, random.bounded(2), object, text);
            else
                study.indicators[random.bounded(2)].values.set(object, text);
            const Scheme scheme = readScheme(study);
            alone += regrade(grading, study, scheme, study.trained, stopped.get_token()).results ? 1 : 0;
            grading = regrade(grading, study, scheme, study.trained);
            QCOMPARE(summaryOf(grading), summaryOf(grade(study, scheme, study.trained)));
            study = text == "faulty" ? before : study;
        }
        QVERIFY(alone > 80); // half of the rows are actual ones
    }

    void aCriterionsShareScalesItsIndicators() {
        support::Graded study = workedExample();
        study.indicators[1].criterion = "Society/Order";
        study.indicators[2].criterion = "Society";
        setCriterionShare(study, {"Society"}, 0.25);
        renameCriterion(study, {"Society"}, "People");
        QCOMPARE(study.indicators[0].weight, "0.75");
        QCOMPARE(study.indicators[1].weight, "0.15");
        QCOMPARE(study.indicators[1].criterion, "People/Order");
        study.indicators[2].weight.clear();
        QVERIFY(readWeights(study).error()[0].place == (Place{Place::Field::Weight, 2}));
    }
};

QTEST_APPLESS_MAIN(GradingTest)
#include "grading_test.moc"
