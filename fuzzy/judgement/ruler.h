#pragma once

#include <span>
#include <vector>

namespace fuzzy::judgement {

// Positions from 0 to 1 along an indicator, spaced mostly evenly and partly as its values are, so that steps
// are shorter where they crowd.
class Ruler {
public:
    // It spans the values, which must not be all the same, and the knots.
    Ruler(std::vector<double> values, std::span<const double> knots);

    double positionOf(double value) const;
    // With the slope there.
    std::pair<double, double> valueAt(double position) const;

private:
    std::vector<double> values_;
    std::vector<double> positions_;
};

// Round numbers in the same order, each within a tenth of its distance from its neighbours. The ends move
// outwards.
std::vector<double> rounded(std::span<const double> knots);

} // namespace fuzzy::judgement
