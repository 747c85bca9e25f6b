#include "fuzzy/judgement/ruler.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace fuzzy::judgement {
namespace {

std::pair<double, double> interpolate(const std::vector<double>& from, const std::vector<double>& to,
                                      double at) {
    const auto next = std::upper_bound(from.begin() + 1, from.end() - 1, at) - from.begin();
    const double slope = (to[next] - to[next - 1]) / (from[next] - from[next - 1]);
    return {to[next - 1] + slope * (at - from[next - 1]), slope};
}

} // namespace

Ruler::Ruler(std::vector<double> values, std::span<const double> knots) {
    constexpr double evenShare = 0.9;
    constexpr int marks = 6;
    std::ranges::sort(values);
    for (int mark = 0; mark <= marks; ++mark)
        values_.push_back(values[(values.size() - 1) * mark / marks]);
    if (!knots.empty())
        values_.insert(values_.end(),
                       {std::min(knots.front(), values.front()), std::max(knots.back(), values.back())});
    std::ranges::sort(values_);
    values_.erase(std::ranges::unique(values_).begin(), values_.end());
    for (const double value : values_) {
        const auto equal = std::ranges::equal_range(values, value);
        const double rank =
            static_cast<double>((equal.begin() - values.begin()) + (equal.end() - values.begin())) / 2;
        positions_.push_back(std::lerp(rank / static_cast<double>(values.size()),
                                       (value - values_.front()) / (values_.back() - values_.front()),
                                       evenShare));
    }
    const auto [first, last] = std::pair(positions_.front(), positions_.back());
    for (double& position : positions_)
        position = (position - first) / (last - first);
}

double Ruler::positionOf(double value) const {
    return interpolate(values_, positions_, value).first;
}

std::pair<double, double> Ruler::valueAt(double position) const {
    return interpolate(positions_, values_, position);
}

std::vector<double> rounded(std::span<const double> knots) {
    std::vector<double> round;
    for (std::size_t at = 0; at < knots.size(); ++at) {
        const double before = at > 0 ? knots[at] - knots[at - 1] : HUGE_VAL;
        const double after = at + 1 < knots.size() ? knots[at + 1] - knots[at] : HUGE_VAL;
        const double room = std::max(std::min(before, after), 1e-9 * (knots.back() - knots.front())) / 5;
        const double power = std::pow(10, std::floor(std::log10(room)));
        const double step = power * (room >= 5 * power ? 5 : 1);
        const double steps = knots[at] / step;
        round.push_back(step * (at == 0                  ? std::floor(steps + 1e-9)
                                : at + 1 == knots.size() ? std::ceil(steps - 1e-9)
                                                         : std::round(steps)) +
                        0.0);
    }
    return round;
}

} // namespace fuzzy::judgement
