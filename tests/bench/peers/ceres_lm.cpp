// usage: ceres_lm HIDDEN GOAL COLUMNS < numbers      (scaled rows, the target last)
// Prints the median seconds over 21 seeds that Ceres's Levenberg–Marquardt takes to bring the MSE down to
// GOAL.

#include "neural/random.h"
#include "neural/starts/nguyen_widrow.h"
#include "timing.h"

#include <ceres/ceres.h>

#include <iostream>
#include <iterator>

namespace {

using Table = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

// All rows in one block with an analytic Jacobian, which is the fastest form for Ceres.
class Residuals final : public ceres::CostFunction {
public:
    Residuals(const Table& table, const neural::Shape& shape)
        : inputs_(table), targets_(table.rightCols(1)), hidden_(shape.layers[0].units) {
        inputs_.rightCols(1).setOnes();
        set_num_residuals(static_cast<int>(table.rows()));
        mutable_parameter_block_sizes()->push_back(shape.weightCount());
    }

    bool Evaluate(const double* const* weights, double* residuals, double** jacobians) const override {
        const Eigen::Index rows = inputs_.rows(), width = inputs_.cols(), split = hidden_ * width;
        const Eigen::Map<const Eigen::VectorXd> last(weights[0] + split, hidden_);
        const Table sums = inputs_ * Eigen::Map<const Table>(weights[0], hidden_, width).transpose();
        const Table active = 1 - 2 / ((2 * sums.array()).exp() + 1);
        Eigen::Map<Eigen::VectorXd>(residuals, rows) =
            (active * last - targets_).array() + weights[0][split + hidden_];
        if (!jacobians)
            return true;
        Eigen::Map<Table> jacobian(jacobians[0], rows, split + hidden_ + 1);
        for (Eigen::Index row = 0; row < rows; ++row) {
            for (int unit = 0; unit < hidden_; ++unit)
                jacobian.row(row).segment(unit * width, width) =
                    last[unit] * (1 - active(row, unit) * active(row, unit)) * inputs_.row(row);
        }
        jacobian.middleCols(split, hidden_) = active;
        jacobian.rightCols(1).setOnes();
        return true;
    }

private:
    Table inputs_;
    Eigen::VectorXd targets_;
    int hidden_;
};

struct StopAtCost final : ceres::IterationCallback {
    double goal = 0;

    ceres::CallbackReturnType operator()(const ceres::IterationSummary& summary) override {
        return summary.cost <= goal ? ceres::SOLVER_TERMINATE_SUCCESSFULLY : ceres::SOLVER_CONTINUE;
    }
};

} // namespace

int main(int /*count*/, char** arguments) {
    const int columns = std::stoi(arguments[3]);
    const std::vector<double> numbers(std::istream_iterator<double>(std::cin), {});
    const Table table = Eigen::Map<const Table>(numbers.data(), std::ssize(numbers) / columns, columns);
    const neural::Shape shape{columns - 1, {{std::stoi(arguments[1]), neural::Activation::Tansig}, {}}};
    StopAtCost stop;
    stop.goal = std::stod(arguments[2]) * static_cast<double>(table.rows()) / 2;
    ceres::Solver::Options options;
    options.linear_solver_type = ceres::DENSE_NORMAL_CHOLESKY;
    options.dense_linear_algebra_library_type = ceres::LAPACK;
    options.max_num_iterations = 500;
    // Damping by the identity, which suits networks far better than by the diagonal.
    options.jacobi_scaling = false;
    options.min_lm_diagonal = options.max_lm_diagonal = 1;
    options.initial_trust_region_radius = 1e3 / static_cast<double>(table.rows());
    options.function_tolerance = 0;
    options.logging_type = ceres::SILENT;
    options.callbacks = {&stop};
    std::cout << medianOf(21, [&](int seed) {
        neural::Random random(seed);
        neural::Network network = neural::nguyenWidrowNetwork(shape, -1, 1, random);
        ceres::Problem problem;
        problem.AddResidualBlock(new Residuals(table, shape), nullptr, network.weights.data());
        ceres::Solver::Summary summary;
        const double seconds = secondsOf([&] { ceres::Solve(options, &problem, &summary); });
        return summary.final_cost <= stop.goal ? seconds : HUGE_VAL;
    });
}
