#include "io/import/headings.h"

#include "io/import/synonyms.h"
#include "model/text/number.h"
#include "model/text/typed.h"

#include <QRegularExpression>

#include <array>

namespace io {
namespace {

using model::nameKey;

constexpr auto headings = std::to_array<std::pair<Role, QStringView>>({
    {Role::Numbering, u"no no. # number index id code 序号 编号 代码 代号 符号 指标编号 指标代码"},
    {Role::Criterion,
     u"criterion criteria category group dimension 准则层 准则 子准则层 目标层 类别 分类 维度 "
     u"一级指标 指标类别 要素层"},
    {Role::Indicator, u"indicator indicators indicatorname parameter factor 指标 指标层 指标名称 评价指标 "
                      u"二级指标 三级指标 四级指标 评价因子 因子 参数 监测项目 评定项目指标"},
    {Role::Unit, u"unit units 单位 计量单位 量纲"},
    {Role::Weight, u"weight weights 权重 权重值 权数 指标权重 综合权重 组合权重"},
    {Role::Importance, u"importance 重要性 相关重要性 重要程度"},
    {Role::Relation, u"relation sign 关系 关系符 符号关系"},
    {Role::Type, u"type direction 类型 指标类型 性质 指标性质 属性 指标属性 方向"},
    {Role::Veto, u"veto 一票否决 否决"},
    {Role::Measured, u"measured 已测 已测量 参评"},
    {Role::ObjectName, u"object objects name site project sample 对象 评价对象 名称 对象名称 项目 项目名称 "
                       u"安置点 站点 断面 样本 样品 点位"},
    {Role::Note, u"note notes remark remarks comment comments source description 备注 说明 来源 数据来源 "
                 u"依据 指标说明 指标解释 含义"},
});

QString unitKey(const QString& unit) {
    return nameKey(unit).remove(u'(').remove(u')').replace(u'μ', u'u');
}

} // namespace

std::optional<Role> roleOfHeading(const QString& heading) {
    const QString base = model::splitTrailingBrackets(heading).first;
    for (const auto& [role, names] : headings) {
        if (model::isOneOf(base, names))
            return role;
    }
    return std::nullopt;
}

bool looksLikeNote(const QString& text) {
    static const QRegularExpression opening(
        R"(^(?:[*#※`]|(?:注|备注|说明|来源|数据来源|资料来源|notes?|sources?)(?:\d*[: ]|$)))",
        QRegularExpression::CaseInsensitiveOption);
    return opening.match(model::folded(text)).hasMatch();
}

bool looksLikeTotal(const QString& name) {
    constexpr int longest = 12;
    return name.size() <= longest && !name.isEmpty() && !name.back().isDigit() &&
           model::isOneOf(name, u"total totals grandtotal sum 合计 总计 小计");
}

bool looksLikeUnit(const QString& text) {
    static const QRegularExpression compound("[/%‰℃°·]");
    return model::folded(text).contains(compound) ||
           model::isOneOf(text,
                          u"mm cm m km m2 m3 km2 hm2 ha mg g kg t s min h d kw mw kwh pa kpa mpa db ntu ppm "
                          u"yuan points years 元 万元 亿元 分 人 户 个 次 件 年 月 天 亩 米 公里 平方米 吨");
}

bool sameUnit(const QString& one, const QString& other) {
    return unitKey(one) == unitKey(other);
}

IndicatorFinder::IndicatorFinder(const model::Project& project) : project_(project) {
    // A symbol such as F or As may be the name of something else, so only a long name has synonyms.
    for (int index = 0; index < project.indicatorCount(); ++index) {
        const QString& name = project.indicators[index].name;
        for (const QString& key : name.toUtf8().size() > 2 || name == "pH" ? synonymsOf(name) : QStringList())
            synonyms_.insert(key, index);
    }
    for (int index = 0; index < project.indicatorCount(); ++index)
        byName_.insert(nameKey(project.indicators[index].name), index);
    byName_.remove({});
}

std::optional<IndicatorFinder::Match> IndicatorFinder::find(const QString& heading, bool withSynonyms) const {
    const auto named = [&](const QString& name) {
        static const QRegularExpression basis("^以(n|p|f-?|caco3|o2|苯酚)计$"); // those of the standards;
        const auto lookUp = [&](const QString& text) {
            const QString key = nameKey(text);
            return byName_.value(key, withSynonyms ? synonyms_.value(key, -1) : -1);
        };
        if (const int whole = lookUp(name); whole >= 0 || synonyms_.isEmpty())
            return whole;
        // `氨氮(NH3-N)`, `总磷(以P计)`
        const auto [base, bracketed] = model::splitTrailingBrackets(name);
        const int index = lookUp(base);
        return lookUp(bracketed) == index || (withSynonyms && nameKey(bracketed).contains(basis)) ? index
                                                                                                  : -1;
    };
    if (model::parseBareNumber(heading)) // most cells that are tried
        return byName_.contains(heading) ? std::optional(Match{byName_[heading]}) : std::nullopt;
    const QString text = model::splitTrailingSign(heading).first;
    if (const int exact = named(text); exact >= 0)
        return Match{exact};

    const auto withUnit = [&](const QString& name, const QString& unit) -> std::optional<Match> {
        const int index = named(name);
        if (index < 0 || !(looksLikeUnit(unit) || sameUnit(unit, project_.indicators[index].unit)))
            return std::nullopt;
        return Match{index, unit};
    };
    const auto [name, bracketed] = model::splitTrailingBrackets(text);
    std::optional<Match> match = withUnit(name, bracketed);
    // `氨氮 mg/L`, `氨氮/mg·L-1`, `Income, yuan`
    static const QRegularExpression separator("[ ,，/_]");
    for (qsizetype at = text.lastIndexOf(separator); !match && at > 0;
         at = text.lastIndexOf(separator, at - 1))
        match = withUnit(text.left(at), text.mid(at + 1).trimmed());
    return match;
}

} // namespace io
