#include "neural/propagation.h"
#include "neural/random.h"
#include "neural/training.h"
#include "support/check.h"

using namespace neural;
using enum Activation;

namespace {

// Two outputs: XOR and AND.
Dataset logic() {
    Dataset data;
    for (const double a : {0, 1}) {
        for (const double b : {0, 1}) {
            data.inputs.appendRow(std::array{a, b});
            data.targets.appendRow(std::array{std::abs(a - b), a * b});
        }
    }
    return data;
}

const Shape small{2, {{5, Tansig}, {2, Purelin}}};

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void everyTrainerLearnsXor() {
        const Dataset data = logic();
        for (const Algorithm algorithm : {Algorithm::SampleMomentum, Algorithm::BatchMomentum,
                                          Algorithm::Lbfgs, Algorithm::LevenbergMarquardt}) {
            Random random(3);
            Network network = randomNetwork(small, random);
            const TrainingSummary summary = train(network, data, data, {algorithm, 20'000, 1e-8}, random);
            QCOMPARE(summary.stopped, StopReason::Goal);
            QCOMPARE(std::ssize(summary.history), summary.epochs + 1);
            COMPARE_NEAR(summary.error.checkMse, summary.error.learningMse, 1e-15);
            Propagation propagation(small);
            for (int row = 0; row < data.size(); ++row) {
                for (const int output : {0, 1})
                    COMPARE_NEAR(propagation.forward(network.weights, data.inputs.row(row))[output],
                                 data.targets(row, output), 1e-3);
            }
        }
    }

    // On the corners of a square, y = 2a − b is best fitted without a negative weight by 2a − 0.5.
    void boundsGiveTheConstrainedOptimum() {
        Dataset data{logic().inputs};
        for (int row = 0; row < 4; ++row)
            data.targets.appendRow(std::array{2 * data.inputs(row, 0) - data.inputs(row, 1)});
        for (const Algorithm algorithm :
             {Algorithm::BatchMomentum, Algorithm::Lbfgs, Algorithm::LevenbergMarquardt}) {
            Random random(1);
            Network network = randomNetwork({2, {{1, Purelin}}}, random);
            train(network, data, {}, {.algorithm = algorithm, .maxEpochs = 3000, .monotone = true}, random);
            COMPARE_NEAR(network.weights[0], 2, 1e-6);
            QCOMPARE(network.weights[1], 0.0);
            COMPARE_NEAR(network.weights[2], -0.5, 1e-6);
        }
    }

    void aFirstOrderTrainerTakesOverLargeNetworks() {
        Random random(1);
        const auto chosen = [&](Algorithm wanted, int units) {
            Network network = randomNetwork({2, {{units, Tansig}, {2, Purelin}}}, random);
            return train(network, logic(), {}, {wanted, 1}, random).algorithm;
        };
        QCOMPARE(chosen(Algorithm::Auto, 5), Algorithm::LevenbergMarquardt);
        QCOMPARE(chosen(Algorithm::Auto, 60), Algorithm::Lbfgs);
        QCOMPARE(chosen(Algorithm::LevenbergMarquardt, 60), Algorithm::LevenbergMarquardt);
        QCOMPARE(chosen(Algorithm::LevenbergMarquardt, 500), Algorithm::Lbfgs);
    }

    void stoppingKeepsTheBestWeights() {
        Random random(1);
        Network network = randomNetwork(small, random);
        std::stop_source stop;
        int calls = 0;
        const auto stopSoon = [&](const EpochError&) {
            if (++calls == 6)
                stop.request_stop();
        };
        const TrainingSummary summary =
            train(network, logic(), {}, {Algorithm::BatchMomentum}, random, {stop.get_token(), stopSoon});
        QCOMPARE(summary.stopped, StopReason::Cancelled);
        QCOMPARE(summary.epochs, 5);
        QCOMPARE(train(network, logic(), {}, {.maxEpochs = 0}, random).error.learningMse,
                 std::ranges::min(summary.history, {}, &EpochError::learningMse).learningMse);
    }

    void divergenceIsAnOutcome() {
        Random random(1);
        Network network = randomNetwork(small, random);
        QCOMPARE(train(network, logic(), {}, {Algorithm::BatchMomentum, 5000, 0, 100}, random).stopped,
                 StopReason::Diverged);
        QVERIFY(std::ranges::all_of(network.weights, [](double weight) { return std::isfinite(weight); }));
    }
};

QTEST_APPLESS_MAIN(TrainingTest)
#include "training_test.moc"
