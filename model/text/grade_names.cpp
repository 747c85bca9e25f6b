#include "model/text/grade_names.h"

#include "model/text/typed.h"

#include <algorithm>
#include <array>

namespace model {
namespace {

// Each ladder runs from best to worst. Rungs are separated by `|`, and a rung's synonyms by spaces.
// Ⅰ级 and 一级 are on none: they are the best grade in some fields and the gravest in others.
constexpr std::array<QStringView, 5> ladders{
    u"完全成功 非常成功 completesuccess fullsuccess highlysuccessful completelysuccessful|"
    u"成功 success successful|基本成功 较成功 basicsuccess basicallysuccessful largelysuccessful|"
    u"部分成功 partialsuccess partlysuccessful partiallysuccessful lessthansuccessful|"
    u"不成功 unsuccessful|失败 failure failed",
    u"优 优秀 极好 非常好 非常满意 excellent outstanding highlysatisfactory|很好 很满意 很欢迎 verygood|"
    u"好 良 良好 满意 欢迎 good satisfactory|较好 比较满意 较满意|"
    u"中 中等 一般 基本满意 fair average moderate medium|合格 及格 pass|较差 不太满意|"
    u"差 不合格 不及格 不满意 不欢迎 poor bad fail unsatisfactory|"
    u"很差 极差 非常差 劣 很不满意 非常不满意 verypoor verybad",
    u"a a级|b b级|c c级|d d级|e e级|f f级|g g级",
    u"i i类 classi|ii ii类 classii|iii iii类 classiii|iv iv类 classiv|v v类 classv|vi 劣v 劣v类 worsethanv",
    u"一类|二类|三类|四类|五类|劣五类",
};

// `完全成功(A)` is known by either part.
std::optional<int> rungOf(const QString& name, QStringView ladder) {
    const auto [base, bracketed] = splitTrailingBrackets(name);
    const QList<QStringView> rungs = ladder.split(u'|');
    for (int rung = 0; rung < rungs.size(); ++rung) {
        if (isOneOf(base, rungs[rung]) || isOneOf(bracketed, rungs[rung]))
            return rung;
    }
    return std::nullopt;
}

} // namespace

bool isKnownGradeName(const QString& name) {
    return std::ranges::any_of(ladders, [&](QStringView ladder) { return rungOf(name, ladder).has_value(); });
}

std::optional<fuzzy::BestEnd> bestEndOf(const QStringList& names) {
    for (const QStringView ladder : ladders) {
        std::vector<int> rungs;
        for (const QString& name : names) {
            if (const std::optional<int> rung = rungOf(name, ladder))
                rungs.push_back(*rung);
        }
        if (rungs.size() < 2 || 2 * std::ssize(rungs) <= names.size() || rungs.front() == rungs.back())
            continue;
        if (std::ranges::is_sorted(rungs))
            return fuzzy::BestEnd::First;
        if (std::ranges::is_sorted(rungs, std::greater()))
            return fuzzy::BestEnd::Last;
    }
    return std::nullopt;
}

} // namespace model
