#include "model/weighting/criteria.h"

#include "model/limits.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "model/weighting/comparisons.h"

#include <algorithm>

namespace model {
namespace {

QString keyOf(const QStringList& path) {
    return path.isEmpty() ? QString() : path.join(u'/') + u'/';
}

void addGroups(const GradingStudy& study, const QStringList& path, const QList<int>& indicators,
               QList<Group>& groups) {
    QList<Member> members;
    for (const int index : indicators) {
        const QStringList own = criterionPath(study.indicators[index]).mid(0, path.size() + 1);
        const QString& name = own == path ? study.indicators[index].name : own.back();
        const QString key = own == path ? name : keyOf(own);
        if (const auto member = std::ranges::find(members, key, &Member::key); member != members.end())
            member->indicators << index;
        else
            members.append({name, key, {index}});
    }
    groups.append({path, members});
    for (const Member& member : members) {
        if (member.key != member.name)
            addGroups(study, path + QStringList{member.name}, member.indicators, groups);
    }
}

void rekey(GradingStudy& study, const auto& newKey) {
    for (Expert& expert : study.experts) {
        const Judgements before = std::exchange(expert.judgements, {});
        for (const auto& [pair, ratio] : before.asKeyValueRange())
            judge(expert.judgements, newKey(pair.first), newKey(pair.second), ratio);
        for (Card& card : expert.cards) {
            const QMap<QString, int> profile = std::exchange(card.profile, {});
            for (const auto& [key, grade] : profile.asKeyValueRange())
                card.profile[newKey(key)] = grade;
        }
    }
}

} // namespace

bool isStudied(const Indicator& indicator) {
    return indicator.measured && !isBlank(indicator);
}

QStringList criterionPath(const Indicator& indicator) {
    QStringList path;
    for (const QStringView part : QStringView(indicator.criterion).tokenize(u'/', Qt::SkipEmptyParts)) {
        if (const QString name = tidied(part.toString()); !name.isEmpty())
            path << name;
        if (path.size() > limits::criterionDepth)
            break;
    }
    return path;
}

QList<Problem> checkDepth(const GradingStudy& study) {
    for (int index = 0; index < study.indicatorCount(); ++index) {
        if (criterionPath(study.indicators[index]).size() > limits::criterionDepth)
            return {{{Place::Field::IndicatorName, index},
                     Tr::tr("Criteria can stand at most %1 deep. Each / in the path starts another.")
                         .arg(limits::criterionDepth)}};
    }
    return {};
}

bool isUnder(const Indicator& indicator, const QStringList& path) {
    return criterionPath(indicator).mid(0, path.size()) == path;
}

QList<Group> groupsOf(const GradingStudy& study) {
    QList<int> studied;
    for (int index = 0; index < study.indicatorCount(); ++index) {
        if (isStudied(study.indicators[index]))
            studied << index;
    }
    QList<Group> groups;
    addGroups(study, {}, studied, groups);
    return groups;
}

void renameIndicator(GradingStudy& study, int indicator, const QString& text) {
    const QString before = study.indicators.at(indicator).name;
    setName(study.indicators[indicator], text);
    const QString after = study.indicators.at(indicator).name;
    const auto count = [&](const QString& name) {
        return std::ranges::count(std::as_const(study.indicators), name, &Indicator::name);
    };
    if (!after.isEmpty() && count(before) == 0 && count(after) == 1)
        rekey(study, [&](const QString& key) { return key == before ? after : key; });
}

void renameCriterion(GradingStudy& study, const QStringList& path, const QString& name) {
    const QStringList renamed = path.first(path.size() - 1) + criterionPath({.criterion = name});
    for (Indicator& indicator : study.indicators) {
        if (isUnder(indicator, path))
            indicator.criterion = (renamed + criterionPath(indicator).mid(path.size())).join(u'/');
    }
    const QString before = keyOf(path);
    rekey(study, [&](const QString& key) {
        return key.startsWith(before) ? keyOf(renamed) + key.mid(before.size()) : key;
    });
}

} // namespace model
