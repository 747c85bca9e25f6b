#include "neural/random.h"
#include "neural/study/metrics.h"
#include "neural/study/splits.h"
#include "neural/study/statistics.h"
#include "neural/study/stepwise.h"
#include "support/check.h"

#include <set>

using namespace neural;

namespace {

// Groups of uneven size, some of them with both classes.
Strata patients(Random& random) {
    Strata strata;
    for (int group = 0; group < 12; ++group) {
        for (int rows = 1 + random.below(9); rows > 0; --rows, ++strata.rows) {
            strata.groups.push_back(group);
            strata.classes.push_back(group % 3 == 2 ? rows % 2 : group % 3);
        }
    }
    return strata;
}

std::set<int> setOf(const std::vector<int>& items, const std::vector<int>& rows) {
    const std::vector<int> picked = itemsAt(items, rows);
    return {picked.begin(), picked.end()};
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void groupsAreNeverDivided() {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const Strata strata = patients(random);
            std::vector<Split> splits = folds(strata, 4, random);
            std::multiset<int> tested;
            for (const Split& split : splits)
                tested.insert(split.test.begin(), split.test.end());
            QCOMPARE(std::ssize(tested), strata.rows);
            QCOMPARE(std::ssize(std::set(tested.begin(), tested.end())), strata.rows);
            splits.push_back(holdout(strata, 1.0 / 3, random));
            for (const Split& split : splits) {
                QCOMPARE(setOf(strata.groups, split.training).size() +
                             setOf(strata.groups, split.test).size(),
                         12U);
                QCOMPARE(setOf(strata.classes, split.training).size(), 2U);
                QCOMPARE(setOf(strata.classes, split.test).size(), 2U);
            }
        }
    }

    void eachClassGivesItsShare() {
        Strata strata{100, std::vector<int>(100)};
        std::fill_n(strata.classes.begin(), 9, 1);
        strata.classes.back() = 2; // a class of one row must train
        Random random(1);
        const std::vector<int> tested = itemsAt(strata.classes, holdout(strata, 1.0 / 3, random).test);
        QCOMPARE(std::ranges::count(tested, 0), 30);
        QCOMPARE(std::ranges::count(tested, 1), 3);
        QCOMPARE(std::ranges::count(tested, 2), 0);
        for (const Split& split : folds(strata, 3, random))
            QCOMPARE(std::ranges::count(itemsAt(strata.classes, split.test), 1), 3);
        QCOMPARE(folds({4}, 10, random).size(), 4U);
    }

    void timeOnlyRunsForwards() {
        const std::vector<Split> splits = splitsByTime(10, 4, 2, 1);
        QCOMPARE(splits[0].training, (std::vector{0, 1, 2, 3, 4}));
        QCOMPARE(splits[0].test, (std::vector{6, 7}));
        QCOMPARE(splits[1].training.back(), 6);
        QCOMPARE(splits[1].test, (std::vector{8, 9}));
    }

    void degenerateColumnsHaveAP() {
        const std::vector classes{0, 0, 1, 1};
        QCOMPARE(compareClasses(std::vector{0.1, 0.1, 0.1, 0.1}, classes, 2).p, 1.0);
        QCOMPARE(compareClasses(std::vector{1.0, 1.0, 2.0, 2.0}, classes, 2).p, 0.0);
        QCOMPARE(compareClasses(std::vector<double>{1, 2, NAN, NAN}, classes, 2).p, 1.0);
        // t = 2√2 with two degrees of freedom, for which p = 1 − t / √(2 + t²).
        COMPARE_NEAR(compareClasses(std::vector{1.0, 2.0, 3.0, 4.0}, classes, 2).p, 1 - std::sqrt(0.8),
                     1e-12);
    }

    void tiedScoresCountHalf() {
        // Of the four pairs of a positive and a negative, three are in order and one is tied.
        QCOMPARE(areaUnder(rocCurve(std::vector{0.9, 0.5, 0.5, 0.1}, std::vector{1, 1, 0, 0}, 1)), 0.875);
        QVERIFY(rocCurve(std::vector{0.9, 0.5}, std::vector{1, 1}, 1).empty());
    }

    void whatIsUndefinedIsNotZero() {
        QVERIFY(std::isnan(errorsOf(std::vector{0.0, 1.0}, std::vector{1.0, 1.0}).mape));
        QVERIFY(std::isnan(errorsOf(std::vector{2.0, 2.0}, std::vector{1.0, 1.0}).r2));
    }

    void stepwiseBearsCopiesConstantsAndExactFits() {
        Matrix inputs, targets;
        for (const double x : {1.0, 2.0, 4.0, 8.0, 9.0}) {
            inputs.appendRow(std::array{7.0, x, 2 * x, x * x});
            targets.appendRow(std::array{3 * x - 1, 5.0});
        }
        const std::vector<Equation> equations = stepwise(inputs, targets);
        COMPARE_NEAR(equations[0](std::array{7.0, 20.0, 40.0, 400.0}), 59, 1e-9);
        QCOMPARE(std::ranges::count(equations[0].coefficients, 0.0), 3);
        QCOMPARE(equations[1](std::array{7.0, 20.0, 40.0, 400.0}), 5.0);
    }
};

QTEST_APPLESS_MAIN(StudyTest)
#include "study_test.moc"
