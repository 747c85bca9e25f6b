// Learning from simulated panels, and the promises that must survive it.

#include "fuzzy/precedents/assessment.h"
#include "fuzzy/verdicts/grader.h"
#include "neural/random.h"
#include "support/check.h"

#include <functional>
#include <numeric>

using namespace fuzzy;

namespace {

constexpr int grades = 5;
using Levels = std::vector<double>;
using Panel = std::function<double(const Levels&)>;

// Each indicator's value is its level.
System plainSystem(int size) {
    Curve curve{.knots = {0.5}};
    for (int grade = 1; grade <= grades; ++grade) {
        curve.knots.push_back(grade + 0.5);
        curve.edges.push_back({grade + 0.5});
    }
    const Scale scale{grades};
    return {scale, std::vector<Indicator>(size, {Standard(scale, Form::Ranges, {curve}), 1.0 / size})};
}

Readings read(const System& system, const Levels& levels) {
    Readings readings;
    for (const double level : levels)
        readings.emplace_back(system.indicators[0].standard.read(level));
    return readings;
}

Levels drawLevels(int size, neural::Random& random) {
    const double centre = random.uniform(0.5, 5);
    const double reach = random.uniform(0.5, 2);
    Levels levels(size);
    for (double& level : levels)
        level = std::clamp(centre + random.uniform(-reach, reach), 0.5, grades + 0.5);
    return levels;
}

std::vector<Precedent> drawPrecedents(const System& system, const Panel& panel, int count,
                                      neural::Random& random) {
    std::vector<Precedent> precedents;
    for (int index = 0; index < count; ++index) {
        const Levels levels = drawLevels(system.size(), random);
        precedents.push_back({read(system, levels), system.scale.gradeOf(panel(levels))});
    }
    return precedents;
}

Panel draggedMean(Levels weights, double drag) {
    return [weights = std::move(weights), drag](const Levels& levels) {
        const double mean = std::inner_product(weights.begin(), weights.end(), levels.begin(), 0.0) /
                            std::accumulate(weights.begin(), weights.end(), 0.0);
        return std::lerp(mean, std::ranges::max(levels), drag);
    };
}

} // namespace

class PrecedentsTest : public QObject {
    Q_OBJECT

private slots:
    void twoHundredPrecedentsGradeNewObjects_data() {
        QTest::addColumn<int>("size");
        QTest::addColumn<double>("drag");
        for (const int size : {7, 25}) {
            QTest::addRow("worst of %d", size) << size << 1.0;
            QTest::addRow("hidden weights of %d", size) << size << 0.35;
        }
    }
    void twoHundredPrecedentsGradeNewObjects() {
        QFETCH(const int, size);
        QFETCH(const double, drag);
        const System system = plainSystem(size);
        neural::Random random(size);
        Levels weights(size);
        std::ranges::generate(weights, [&] { return -std::log(random.uniform()); });
        const Panel panel = draggedMean(weights, drag);
        const auto known = drawPrecedents(system, panel, 200, random);
        const auto [ensemble, learning] = precedents::learn({system, {}}, known);

        Grader grader(system, Method::Stable, ensemble);
        int right = 0;
        const auto unseen = drawPrecedents(system, panel, 2000, random);
        for (const auto& [readings, grade] : unseen)
            right += grader.grade(readings)->grade == grade ? 1 : 0;
        qInfo("%.1f%% of new objects, and %.1f%% by the weighted mean", right / 20.0,
              precedents::weightedMeanAgreement(system, unseen).agreeing / 20.0);
        QVERIFY(right >= 1800);
        COMPARE_NEAR(heldOutAgreement(system, known, learning).agreeing / 200.0, right / 2000.0, 0.06);
        COMPARE_NEAR(precedents::learntInfluence(system, known, ensemble).worst, drag, 0.12);
    }

    void thePromisesHoldEvenForSenselessPrecedents() {
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            neural::Random random(seed);
            const System system = plainSystem(2 + 2 * static_cast<int>(seed));
            const Panel senseless = [&](const Levels&) { return random.uniform(0.5, 5.5); };
            const Panel bent = [](const Levels& levels) {
                return std::min(levels[0], std::max(levels[1], 3.0));
            };
            const auto known =
                drawPrecedents(system, seed % 2 == 0 ? senseless : bent, seed == 0 ? 1 : 40, random);
            const auto learnt = precedents::learn({system, {}, 1}, known);
            QVERIFY(learnt.ensemble == precedents::learn({system, {}, 3}, known).ensemble);

            Grader grader(system, Method::Stable, learnt.ensemble);
            stable::Predictor network(system, learnt.ensemble); // without the grader's clamp
            constexpr double beforeClamp = 1e-3;
            for (int object = 0; object < 300; ++object) {
                Levels levels = drawLevels(system.size(), random);
                const double level = grader.grade(read(system, levels))->level;
                const double unclamped = network.level(levels);
                QVERIFY(unclamped >= std::ranges::min(levels) - beforeClamp &&
                        unclamped <= std::ranges::max(levels) + beforeClamp);
                double& one = levels[random.below(system.size())];
                one = random.uniform(0.5, one);
                QVERIFY(grader.grade(read(system, levels))->level <= level + 1e-12);
                COMPARE_NEAR(grader.grade(read(system, Levels(system.size(), one)))->level, one, 1e-6);
                COMPARE_NEAR(network.level(Levels(system.size(), one)), one, beforeClamp);
            }
        }
    }

    void precedentsThatOnlyRepeatTheWeightsLeaveThemInPlace() {
        const System system = plainSystem(5);
        neural::Random random(8);
        const auto known = drawPrecedents(system, draggedMean(Levels(5, 1), 0), 40, random);
        const auto [ensemble, learning] = precedents::learn({system, {}}, known);
        QVERIFY(learning.keepsWeights);
        COMPARE_NEAR(stable::Predictor(system, ensemble).level(Levels{1, 1, 2, 5, 4.5}), 2.7, 1e-3);
    }

    void aTaughtNetworkGivesWhatWasTaughtFromEitherEnd() {
        for (const BestEnd best : {BestEnd::First, BestEnd::Last}) {
            System system = plainSystem(4);
            system.scale.best = best;
            const auto levelOf = [&](const Teaching& teaching, Levels places) {
                for (double& place : places)
                    place = system.scale.fromBest(place);
                const Ensemble ensemble = trainEnsemble(system, {}, 0, {}, teaching);
                return system.scale.fromBest(stable::Predictor(system, ensemble).level(places));
            };
            // The criteria are at 2 and 4: 0.2 × 2 + 0.4 × 4 + 0.3 × 4 + 0.1 × 2.
            COMPARE_NEAR(levelOf({{0.1, 0.1, 0.2, 0.2}, 0.3, 0.1, {}, {}, {0, 0, 1, 1}}, {1, 3, 3, 5}), 3.4,
                         2e-3);
            // The worths are 0.2, 0.45, 0.55 and 0.85, and the worst is the third: 0.2 × 2.05 + 0.2 × 0.55 =
            // 0.52.
            const Teaching shaped{Levels(4, 0.2), 0.2, 0, {0.4, 0.1, 0.1, 0.1, 0.3}, {1, 1, 1, 0.5}};
            COMPARE_NEAR(levelOf(shaped, {1, 2, 3, 5}), 2.7, 2e-3);
            COMPARE_NEAR(levelOf(shaped, Levels(4, 4.2)), 4.2, 2e-3);
        }
    }

    void gradesThatAVetoSetTeachNothingAboutTheRest() {
        System system = plainSystem(4);
        system.indicators[0].veto = true;
        neural::Random random(3);
        const Panel panel = [](const Levels& levels) { return std::max(levels[0], levels[1]); };
        const auto known = drawPrecedents(system, panel, 120, random);
        QVERIFY(precedents::learntInfluence(system, known, precedents::learn({system, {}}, known).ensemble)
                    .indicators[1] > 0.8);
    }

    void contradictionsAreFound() {
        using enum precedents::Contradiction::Kind;
        System system = plainSystem(2);
        system.indicators[1].veto = true;
        const auto precedent = [&](double one, double other, int grade) {
            return Precedent{read(system, {one, other}), grade};
        };
        const auto found = precedents::findContradictions(
            system, std::vector{precedent(1, 1, 1), precedent(5, 5.2, 4), precedent(1, 5.4, 4),
                                precedent(2, 2, 3), precedent(4, 2, 2), precedent(3.9, 1, 3)});
        const std::vector<std::tuple<precedents::Contradiction::Kind, int, int>> expected{
            {BetterThanEveryIndicator, 1, 0},
            {BetterThanVeto, 2, 1},
            {WorseThanEveryIndicator, 3, 0},
            {WorseThanInferior, 5, 4}};
        QCOMPARE(found.size(), expected.size());
        for (std::size_t index = 0; index < found.size(); ++index)
            QVERIFY(std::tuple(found[index].kind, found[index].precedent, found[index].other) ==
                    expected[index]);
    }
};

QTEST_APPLESS_MAIN(PrecedentsTest)
#include "precedents_test.moc"
