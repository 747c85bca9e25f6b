#include "model/text/standard_text.h"

#include "model/text/number.h"
#include "model/text/typed.h"

#include <QRegularExpression>

#include <cmath>

namespace model {
namespace {

using fuzzy::Claim;
using fuzzy::Interval;

// Signs for words. ≲ and ≳ stand for 以下 and 以上, which only imply that they include their bound.
QString withSigns(QString text) {
    const auto rule = [](const QString& pattern, const QString& replacement) {
        const QString number = '(' + numberPattern() + ')';
        return std::pair(QRegularExpression(QString(pattern).replace("#", number),
                                            QRegularExpression::CaseInsensitiveOption),
                         replacement);
    };
    static const std::vector rules{
        rule("(?:不低于|不少于|不小于|大于等于|大于或等于|至少|at least) ?", "≥"),
        rule("(?:不高于|不超过|不大于|不多于|小于等于|小于或等于|至多|at most|up to) ?", "≤"),
        rule(R"(# ?(?:及以上|\(含\)以上|以上\(含\)|(?:or|and) (?:more|above|over)))", R"(≥\1)"),
        rule(R"(# ?(?:及以下|\(含\)以下|以下\(含\)|(?:or|and) (?:less|below|under)))", R"(≤\1)"),
        rule("# ?以上", R"(≳\1)"),
        rule("# ?(?:以下|以内)", R"(≲\1)"),
        rule("(?:大于|高于|超过|多于|above|over|more than) ?", ">"),
        rule("(?:小于|低于|不足|少于|below|under|less than) ?", "<"),
        rule(R"(\binf(?:inity)?\b)", "∞"),
    };
    for (const auto& [pattern, replacement] : rules)
        text.replace(pattern, replacement);
    return text;
}

Claim claimOf(const QString& mark) {
    if (mark.isEmpty() || mark == "≲" || mark == "≳")
        return Claim::Implied;
    return QStringLiteral("<>()").contains(mark) ? Claim::Excluded : Claim::Included;
}

// Reads one interval after another from the front of a cell.
class Scanner {
public:
    explicit Scanner(QString text) : text_(std::move(text)) {}

    bool atEnd() const { return position_ == text_.size(); }
    bool sawPercent() const { return sawPercent_; }

    bool skipSeparator() {
        static const QRegularExpression separator = pattern("(?: ?(?:[,;∪]|or|and|或者?|且|和) ?)+| ");
        return take(separator);
    }

    std::optional<Interval> interval() {
        static const QRegularExpression bracketed = pattern(R"(([\[(]) ?# ?[,;~] ?# ?([\])]))");
        static const QRegularExpression chained = pattern(R"(# ?([<≤>≥]) ?\pL[\pL\d]* ?([<≤>≥]) ?#)");
        static const QRegularExpression range =
            pattern(R"(([<≤>≥]?) ?# ?(?:~|-{1,2}?|至|到|to|\.\.) ?([<≤>≥]?) ?#)");
        static const QRegularExpression single = pattern(R"((?:(?:\pL[\pL\d]* ?)?([<≤≲>≥≳]) ?)?#)");
        if (take(bracketed))
            return between(bound(2, 1), bound(3, 4));
        if (take(chained))
            return between(bound(1, 2), bound(4, 3));
        if (take(range))
            return between(bound(2, 1), bound(4, 3));
        if (!take(single))
            return std::nullopt;
        const auto limit = bound(2, 1);
        const QString sign = match_.captured(1);
        if (!limit || std::isinf(limit->value))
            return std::nullopt;
        if (sign.isEmpty()) {
            const fuzzy::Bound point{limit->value, Claim::Included, limit->lastDigit};
            return Interval{point, point};
        }
        return QStringLiteral("<≤≲").contains(sign) ? Interval{.high = limit} : Interval{.low = limit};
    }

private:
    static QRegularExpression pattern(QString text) {
        return QRegularExpression(text.replace("#", '(' + numberPattern() + ')'),
                                  QRegularExpression::CaseInsensitiveOption);
    }

    bool take(const QRegularExpression& expression) {
        match_ = expression.match(text_, position_, QRegularExpression::NormalMatch,
                                  QRegularExpression::AnchorAtOffsetMatchOption);
        if (match_.hasMatch())
            position_ = match_.capturedEnd();
        return match_.hasMatch();
    }

    std::optional<fuzzy::Bound> bound(int numberGroup, int markGroup) {
        const std::optional<Number> number = parseNumber(match_.captured(numberGroup));
        if (!number)
            return std::nullopt;
        sawPercent_ = sawPercent_ || number->percent;
        return fuzzy::Bound{number->value, claimOf(match_.captured(markGroup)), number->lastDigit};
    }

    // The ends may come in either order, as in `7~4`.
    static std::optional<Interval> between(std::optional<fuzzy::Bound> low,
                                           std::optional<fuzzy::Bound> high) {
        if (!low || !high || (std::isinf(low->value) && std::isinf(high->value)))
            return std::nullopt;
        if (low->value > high->value)
            std::swap(low, high);
        return Interval{std::isinf(low->value) ? std::nullopt : low,
                        std::isinf(high->value) ? std::nullopt : high};
    }

    QString text_;
    qsizetype position_ = 0;
    QRegularExpressionMatch match_;
    bool sawPercent_ = false;
};

// `≥80, <90` is one range; `<5.5 or >9` is two parts.
fuzzy::StandardCell joined(Interval first, Interval second) {
    if (!first.low)
        std::swap(first, second);
    if (first.low && !first.high && second.high && !second.low && first.low->value < second.high->value)
        return {{first.low, second.high}};
    return {first, second};
}

} // namespace

std::optional<StandardText> parseStandard(const QString& text, const QString& unit, const QString& relation) {
    constexpr int longestCell = 200;
    if (text.size() > longestCell || text.startsWith(u'='))
        return std::nullopt;
    if (isOneOf(text, u"不得检出 不应检出 未检出 notdetected nd"))
        return StandardText{.cell = {{.high = fuzzy::Bound{0, Claim::Included}}}, .mustBeUndetected = true};
    const QString plain = foldedWithoutUnit(text, unit);
    Scanner scanner(parseNumber(plain) ? relation + plain : withSigns(plain));
    const std::optional<Interval> first = scanner.interval();
    if (!first)
        return std::nullopt;
    if (scanner.atEnd())
        return StandardText{{*first}, scanner.sawPercent()};
    const std::optional<Interval> second = scanner.skipSeparator() ? scanner.interval() : std::nullopt;
    if (!second || !scanner.atEnd() || first->isPoint() || second->isPoint())
        return std::nullopt;
    return StandardText{joined(*first, *second), scanner.sawPercent()};
}

bool isRatingWord(const QString& text) {
    static const QRegularExpression numeric(R"(^[#=]|^[^\pL★☆√×]*$|[<>≤≥~] ?-?\d|\d ?[-~] ?\d|\d[.,]\d)");
    return !numeric.match(folded(text)).hasMatch();
}

} // namespace model
