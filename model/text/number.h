#pragma once

#include <QString>

#include <optional>

namespace model {

struct Number {
    double value = 0;     // 95 for `95%`
    double lastDigit = 1; // one unit in the last written digit
    bool percent = false;
};

// A regular expression, without groups, for a number in folded() text: `-1.5`, `10,000`, `5 000`,
// `0.612 5`, `1.2e-3`, `95%`, `+∞`.
QString numberPattern();

// The whole of folded() text as one number, which may be infinite.
std::optional<Number> parseNumber(const QString& text);

// Digits with at most a minus sign, a point and an exponent. Quick, since a table may have millions.
std::optional<double> parseBareNumber(QStringView text);

// With up to `digits` significant digits, and never with an exponent for everyday sizes.
QString formatNumber(double value, int digits = 15);
// 0.256 as `26%`, or with one decimal as `25.6%`. Only 0 and 1 themselves read as 0% and 100%.
QString formatPercent(double share, int decimals = 0);
// For the eye: a whole number as it is, and any other with three decimals, or more if it is small.
QString formatBriefly(double value);

// A cell as it was typed, but without the many decimals of one that was computed: `8.902%`.
QString withoutNoise(const QString& typed);

} // namespace model
