#include "neural/study/statistics.h"

#include <boost/math/special_functions/beta.hpp>

#include <algorithm>
#include <cmath>

namespace neural {

Spread spreadOf(std::span<const double> values) {
    Spread spread;
    double squares = 0;
    for (const double value : values) {
        if (std::isnan(value))
            continue;
        const double step = value - spread.mean;
        spread.mean += step / ++spread.count;
        squares += step * (value - spread.mean);
    }
    spread.mean = spread.count > 0 ? spread.mean : NAN;
    spread.sd = spread.count > 1 ? std::sqrt(squares / (spread.count - 1)) : NAN;
    return spread;
}

double medianOf(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    std::ranges::sort(values);
    return values.empty() ? NAN : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double fTail(double ratio, double numeratorDegrees, double denominatorDegrees) {
    if (!(ratio > 0) || numeratorDegrees < 1 || denominatorDegrees < 1)
        return 1;
    return boost::math::ibeta(denominatorDegrees / 2, numeratorDegrees / 2,
                              denominatorDegrees / (denominatorDegrees + numeratorDegrees * ratio));
}

ClassDifference compareClasses(std::span<const double> values, std::span<const int> classes, int classCount) {
    std::vector<std::vector<double>> members(classCount);
    for (std::size_t row = 0; row < values.size(); ++row)
        members[classes[row]].push_back(values[row]);
    const Spread all = spreadOf(values);
    ClassDifference difference;
    double between = 0;
    double within = 0;
    int present = 0;
    for (const std::vector<double>& each : members) {
        const Spread spread = difference.classes.emplace_back(spreadOf(each));
        if (spread.count == 0)
            continue;
        ++present;
        between += spread.count * std::pow(spread.mean - all.mean, 2);
        within += spread.count > 1 ? (spread.count - 1) * spread.sd * spread.sd : 0;
    }
    difference.p =
        fTail(between / (present - 1) / (within / (all.count - present)), present - 1, all.count - present);
    return difference;
}

std::vector<double> columnOf(const Matrix& matrix, int column) {
    std::vector<double> values(matrix.rows());
    for (int row = 0; row < matrix.rows(); ++row)
        values[row] = matrix(row, column);
    return values;
}

Matrix rowsOf(const Matrix& matrix, std::span<const int> rows) {
    Matrix picked(0, matrix.columns());
    for (const int row : rows)
        picked.appendRow(matrix.row(row));
    return picked;
}

} // namespace neural
