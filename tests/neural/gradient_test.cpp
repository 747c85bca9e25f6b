#include "neural/random.h"
#include "neural/trainers/objective.h"
#include "support/check.h"

using namespace neural;
using enum Activation;

namespace {

Dataset randomData(const Shape& shape, int rows, Random& random) {
    Dataset data{{rows, shape.inputs}, {rows, shape.outputs()}};
    for (int row = 0; row < rows; ++row) {
        for (Matrix* matrix : {&data.inputs, &data.targets})
            std::ranges::generate(matrix->row(row), [&] { return random.uniform(-1, 1); });
    }
    return data;
}

} // namespace

class GradientTest : public QObject {
    Q_OBJECT

private slots:
    void forwardPassMatchesTheFormula() {
        Propagation propagation({2, {{1, Logsig}, {1, Tansig}, {1, Purelin}}});
        const std::vector<double> weights{0.5, -1, 0.25, 2, -0.5, 3, 1};
        const std::vector<double> inputs{1, 2};
        COMPARE_NEAR(propagation.forward(weights, inputs)[0],
                     3 * std::tanh(2 / (1 + std::exp(1.25)) - 0.5) + 1, 1e-14);
    }

    void derivativesMatchFiniteDifferences() {
        constexpr double step = 1e-6;
        constexpr int rows = 150; // more than one block of the Jacobian
        Random random(1);
        for (const Shape& shape : {Shape{1, {{1, Purelin}}}, Shape{3, {{4, Logsig}, {2, Purelin}}},
                                   Shape{4, {{3, Tansig}, {5, Logsig}, {2, Purelin}, {3, Tansig}}}}) {
            const Dataset data = randomData(shape, rows, random);
            const Network network = randomNetwork(shape, random);
            const Vector weights = asVector(std::span(network.weights));
            Objective objective(shape, data, false, Precision::Double);
            Vector gradient, fromJacobian;
            Eigen::MatrixXd hessian;
            objective.gradient(weights, gradient);
            objective.linearise(weights, fromJacobian, hessian, rows);

            Propagation propagation(shape);
            Eigen::MatrixXd jacobian(rows * shape.outputs(), weights.size());
            for (int index = 0; index < weights.size(); ++index) {
                const Vector up = weights + step * Vector::Unit(weights.size(), index);
                const Vector down = weights - step * Vector::Unit(weights.size(), index);
                const double slope = (objective.mse(up) - objective.mse(down)) / (2 * step);
                COMPARE_NEAR(gradient[index], slope, 1e-8);
                COMPARE_NEAR(fromJacobian[index], slope, 1e-8);
                for (int row = 0; row < rows; ++row) {
                    auto cells = jacobian.col(index).segment(row * shape.outputs(), shape.outputs());
                    cells = asVector(propagation.forward(asSpan(up), data.inputs.row(row))) / (2 * step);
                    cells -= asVector(propagation.forward(asSpan(down), data.inputs.row(row))) / (2 * step);
                }
            }
            for (int row = 0; row < weights.size(); ++row) {
                for (int column = 0; column <= row; ++column)
                    COMPARE_NEAR(hessian(row, column),
                                 2 * jacobian.col(row).dot(jacobian.col(column)) / (rows * shape.outputs()),
                                 1e-7);
            }
        }
    }
};

QTEST_APPLESS_MAIN(GradientTest)
#include "gradient_test.moc"
