#include "model/text/number.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace model {

QString numberPattern() {
    return R"((?:[+-] ?)?(?:∞|(?:(?:[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d*|0))"
           R"((?:\.(?:(?:\d{3} )+\d{1,3}(?![\d.])|\d*))?|\.\d+))"
           R"((?:[eE][+-]?\d{1,3})?(?!\d)(?: ?%)?))";
}

std::optional<Number> parseNumber(const QString& text) {
    static const QRegularExpression whole(QRegularExpression::anchoredPattern(numberPattern()));
    static const QRegularExpression decoration("[, '%]");
    if (!whole.match(text).hasMatch())
        return std::nullopt;
    if (text.endsWith(u'∞'))
        return Number{std::numeric_limits<double>::infinity() * (text.startsWith(u'-') ? -1 : 1)};

    const QString bare = text.toLower().remove(decoration);
    const auto decimals = bare.section(u'e', 0, 0).section(u'.', 1).size();
    const int exponent = bare.section(u'e', 1).toInt();
    bool isNumber = false;
    const double value = bare.toDouble(&isNumber);
    constexpr double largest = 1e100; // leaves room for sums and differences
    if (!isNumber || std::abs(value) > largest)
        return std::nullopt;
    return Number{value, std::pow(10.0, static_cast<double>(exponent - decimals)), text.endsWith(u'%')};
}

std::optional<double> parseBareNumber(QStringView text) {
    std::array<char, 32> ascii{};
    if (text.size() > std::ssize(ascii))
        return std::nullopt;
    const char* end =
        std::ranges::transform(text, ascii.data(), [](QChar each) { return each.toLatin1(); }).out;
    double value = 0;
    const auto [stop, error] = std::from_chars(ascii.data(), end, value);
    return error == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString formatNumber(double value, int digits) {
    std::array<char, 48> text{};
    const auto shortest = [&](double number, std::chars_format format) {
        return QLatin1String(text.data(),
                             std::to_chars(text.data(), text.data() + text.size(), number, format).ptr);
    };
    const bool isShort = shortest(std::abs(value), std::chars_format::scientific).indexOf(u'e') <= digits + 1;
    const double rounded = isShort ? value : QString::number(value, 'g', digits).toDouble();
    if (rounded == 0)
        return "0";
    return std::abs(rounded) >= 1e-9 && std::abs(rounded) < 1e15
               ? QString(shortest(rounded, std::chars_format::fixed))
               : QString::number(rounded, 'g', QLocale::FloatingPointShortest);
}

QString formatPercent(double share, int decimals) {
    const double step = std::pow(10.0, -decimals);
    const bool isInside = share > 1e-9 && share < 1 - 1e-9;
    return QString::number(isInside ? std::clamp(100 * share, step, 100 - step) : 100 * share, 'f',
                           decimals) +
           u'%';
}

QString formatBriefly(double value) {
    if (value == std::floor(value))
        return formatNumber(value);
    return std::abs(value) < 0.01 ? formatNumber(value, 3) : QString::number(value, 'f', 3);
}

QString withoutNoise(const QString& typed) {
    static const QRegularExpression computed(R"(^(-?(\d{1,12})\.\d{7,})(%?)$)");
    const QRegularExpressionMatch match =
        typed.size() > 8 ? computed.match(typed) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return typed;
    const int digits =
        std::max(match.capturedLength(3) > 0 ? 4 : 7, static_cast<int>(match.capturedLength(2)) + 2);
    return formatNumber(match.captured(1).toDouble(), digits) + match.captured(3);
}

} // namespace model
