#include "neural/study/stepwise.h"

#include "neural/study/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace neural {
namespace {

constexpr double pToEnter = 0.05;
constexpr double pToLeave = 0.10;
constexpr double tolerance = 1e-10; // the share of a column's variance below which it counts as explained

// The inputs' columns, then the targets'.
struct Moments {
    int rows = 0;
    std::vector<double> means;
    Matrix products; // sums of products of deviations
};

Moments momentsOf(const Matrix& inputs, const Matrix& targets) {
    const int width = inputs.columns() + targets.columns();
    Moments moments{inputs.rows(), {}, Matrix(width, width)};
    for (const Matrix* matrix : {&inputs, &targets}) {
        for (int column = 0; column < matrix->columns(); ++column)
            moments.means.push_back(spreadOf(columnOf(*matrix, column)).mean);
    }
    std::vector<double> deviations(width);
    for (int row = 0; row < inputs.rows(); ++row) {
        std::ranges::copy(targets.row(row), std::ranges::copy(inputs.row(row), deviations.begin()).out);
        std::ranges::transform(deviations, moments.means, deviations.begin(), std::minus());
        for (int one = 0; one < width; ++one) {
            for (int other = 0; other < width; ++other)
                moments.products(one, other) += deviations[one] * deviations[other];
        }
    }
    return moments;
}

// Goodnight's sweep: takes an input into the regression, or out again.
void sweep(Matrix& table, int pivot) {
    const double divisor = table(pivot, pivot);
    for (double& value : table.row(pivot))
        value /= divisor;
    for (int row = 0; row < table.rows(); ++row) {
        if (row == pivot)
            continue;
        const double factor = table(row, pivot);
        for (int column = 0; column < table.columns(); ++column)
            table(row, column) -= factor * table(pivot, column);
        table(row, pivot) = -factor / divisor;
    }
    table(pivot, pivot) = 1 / divisor;
}

// The input that should leave or, failing that, enter.
std::optional<int> nextStep(const Moments& moments, const Matrix& table, const std::vector<bool>& isIn,
                            int target) {
    const auto change = [&](int input) { return std::pow(table(input, target), 2) / table(input, input); };
    const auto isUnexplained = [&](int column) {
        return table(column, column) > tolerance * moments.products(column, column);
    };
    std::optional<int> weakest;
    std::optional<int> strongest;
    for (int input = 0; input < std::ssize(isIn); ++input) {
        if (isIn[input] && (!weakest || change(input) < change(*weakest)))
            weakest = input;
        if (!isIn[input] && isUnexplained(input) && (!strongest || change(input) > change(*strongest)))
            strongest = input;
    }
    const double least = tolerance * moments.products(target, target);
    const double residual = std::max(table(target, target), least);
    const auto degrees = static_cast<double>(moments.rows - std::ranges::count(isIn, true) - 1);
    if (weakest && fTail(change(*weakest) / (residual / degrees), 1, degrees) > pToLeave)
        return weakest;
    if (!strongest || !isUnexplained(target))
        return std::nullopt;
    const double left = std::max(residual - change(*strongest), least);
    return fTail(change(*strongest) / (left / (degrees - 1)), 1, degrees - 1) < pToEnter ? strongest
                                                                                         : std::nullopt;
}

Equation equationOf(const Moments& moments, int inputs, int target) {
    Matrix table = moments.products;
    std::vector<bool> isIn(inputs);
    for (int step = 0; step < 4 * inputs; ++step) {
        const std::optional<int> input = nextStep(moments, table, isIn, target);
        if (!input)
            break;
        sweep(table, *input);
        isIn[*input] = !isIn[*input];
    }
    Equation equation{moments.means[target], std::vector<double>(inputs)};
    for (int input = 0; input < inputs; ++input) {
        equation.coefficients[input] = isIn[input] ? table(input, target) : 0;
        equation.intercept -= equation.coefficients[input] * moments.means[input];
    }
    return equation;
}

} // namespace

double Equation::operator()(std::span<const double> inputs) const {
    return std::inner_product(coefficients.begin(), coefficients.end(), inputs.begin(), intercept);
}

std::vector<Equation> stepwise(const Matrix& inputs, const Matrix& targets) {
    const Moments moments = momentsOf(inputs, targets);
    std::vector<Equation> equations;
    equations.reserve(targets.columns());
    for (int target = 0; target < targets.columns(); ++target)
        equations.push_back(equationOf(moments, inputs.columns(), inputs.columns() + target));
    return equations;
}

} // namespace neural
