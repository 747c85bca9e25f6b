#include "model/grading/study.h"

#include "model/grading/rule.h"
#include "model/text/typed.h"
#include "model/tr.h"

#include <algorithm>

#include <QRegularExpression>

namespace model {
namespace {

void forEachObjectColumn(GradingStudy& study, const auto& change) {
    change(study.objects);
    if (study.periods)
        change(*study.periods);
    for (Indicator& indicator : study.indicators) {
        change(indicator.values);
        std::ranges::for_each(indicator.scores, change);
        if (!indicator.reasons.isEmpty())
            change(indicator.reasons);
    }
    for (Note& note : study.notes)
        change(note.values);
}

void forEachPrecedentColumn(GradingStudy& study, const auto& change) {
    change(study.precedents);
    change(study.knownGrades);
    for (Indicator& indicator : study.indicators)
        change(indicator.precedents);
}

void dropEmptyColumns(Indicator& indicator) {
    if (indicator.reasons.areBlank())
        indicator.reasons = {};
    if (std::ranges::all_of(std::as_const(indicator.scores), &Cells::areBlank))
        indicator.scores.clear();
}

// The grades from `first` on move by `step`, and what stood for the old ones follows or goes.
void renumberGrades(GradingStudy& study, int first, int step) {
    study.scoreBounds.clear();
    study.derivation.reset();
    for (Indicator& indicator : study.indicators)
        indicator.former.reset();
    for (Expert& expert : study.experts) {
        for (Card& card : expert.cards) {
            card.grade += card.grade >= first ? step : 0;
            for (int& grade : card.profile)
                grade += grade >= first ? step : 0;
        }
    }
}

} // namespace

QString describe(GradedOn gradedOn) {
    switch (gradedOn) {
    case GradedOn::Ratio: return Tr::tr("Ratio to plan");
    case GradedOn::Deviation: return Tr::tr("Deviation from plan");
    case GradedOn::Change: return Tr::tr("Change since before");
    case GradedOn::Value: break;
    }
    return Tr::tr("Value", "graded on");
}

QStringList GradingStudy::gradeNames() const {
    QStringList names;
    for (const Grade& grade : grades)
        names << grade.name;
    return names;
}

QString GradingStudy::objectLabel(int object) const {
    const QString period = periods ? (*periods)[object] : QString();
    return period.isEmpty() ? objects[object] : Tr::tr("%1 (%2)").arg(objects[object], period);
}

QString GradingStudy::precedentLabel(int precedent) const {
    const QString name = precedents[precedent];
    return name.isEmpty() ? Tr::tr("Row %1").arg(precedent + 1) : name;
}

GradingStudy newGradingStudy() {
    return {.grades = {{Tr::tr("Complete success")},
                       {Tr::tr("Basic success")},
                       {Tr::tr("Partial success")},
                       {Tr::tr("Unsuccessful")},
                       {Tr::tr("Failure")}}};
}

void insertGrade(GradingStudy& study, int at, const QString& name) {
    study.grades.insert(at, {name});
    renumberGrades(study, at + 1, 1);
    for (Indicator& indicator : study.indicators)
        indicator.standards.insert(at, QString());
}

void removeGrade(GradingStudy& study, int at) {
    study.grades.removeAt(at);
    for (Expert& expert : study.experts)
        expert.cards.removeIf([&](const Card& card) {
            return card.grade == at + 1 || std::ranges::contains(card.profile, at + 1);
        });
    renumberGrades(study, at + 2, -1);
    for (Indicator& indicator : study.indicators)
        indicator.standards.removeAt(at);
}

void insertIndicators(GradingStudy& study, int at, int count) {
    study.indicators.insert(at, count,
                            {.standards = QStringList(study.gradeCount()),
                             .values = Cells(study.objectCount()),
                             .precedents = Cells(study.precedentCount())});
}

void removeIndicators(GradingStudy& study, int at, int count) {
    study.indicators.remove(at, count);
}

void swapIndicators(GradingStudy& study, int one, int other) {
    study.indicators.swapItemsAt(one, other);
}

void insertObjects(GradingStudy& study, int at, int count) {
    forEachObjectColumn(study, [&](Cells& column) { column.insert(at, count); });
}

void removeObjects(GradingStudy& study, int at, int count) {
    forEachObjectColumn(study, [&](Cells& column) { column.remove(at, count); });
    std::ranges::for_each(study.indicators, dropEmptyColumns);
}

void swapObjects(GradingStudy& study, int one, int other) {
    forEachObjectColumn(study, [&](Cells& column) { column.swapItemsAt(one, other); });
}

void insertPrecedents(GradingStudy& study, int at, int count) {
    forEachPrecedentColumn(study, [&](Cells& column) { column.insert(at, count); });
}

void removePrecedents(GradingStudy& study, int at, int count) {
    forEachPrecedentColumn(study, [&](Cells& column) { column.remove(at, count); });
}

void swapPrecedents(GradingStudy& study, int one, int other) {
    forEachPrecedentColumn(study, [&](Cells& column) { column.swapItemsAt(one, other); });
}

int findOrAddExpert(GradingStudy& study, const QString& name) {
    for (int expert = 0; expert < study.expertCount(); ++expert) {
        if (nameKey(study.experts.at(expert).name) == nameKey(name))
            return expert;
    }
    study.experts.append({name});
    for (Indicator& indicator : study.indicators) {
        if (!indicator.scores.isEmpty())
            indicator.scores.append(Cells(study.objectCount()));
    }
    return study.expertCount() - 1;
}

void removeExpert(GradingStudy& study, int at) {
    study.experts.removeAt(at);
    for (Indicator& indicator : study.indicators) {
        if (!indicator.scores.isEmpty())
            indicator.scores.removeAt(at);
        dropEmptyColumns(indicator);
    }
}

void setScore(GradingStudy& study, int indicator, int expert, int object, const Cell& cell) {
    if (study.indicators.at(indicator).scores.value(expert).cell(object) == cell)
        return;
    Indicator& scored = study.indicators[indicator];
    if (scored.scores.isEmpty())
        scored.scores.resize(study.expertCount(), Cells(study.objectCount()));
    scored.scores[expert].set(object, cell);
    if (cell.isBlank())
        dropEmptyColumns(scored);
}

void setReason(GradingStudy& study, int indicator, int object, const QString& text) {
    if (study.indicators.at(indicator).reasons[object] == text)
        return;
    Indicator& explained = study.indicators[indicator];
    explained.reasons.resize(study.objectCount());
    explained.reasons.set(object, text);
    if (text.isEmpty())
        dropEmptyColumns(explained);
}

GradingStudy withoutObjects(GradingStudy study) {
    removeObjects(study, 0, study.objectCount());
    study.notes.clear();
    study.sizeColumn.clear();
    return study;
}

std::optional<std::vector<int>> changedObjects(const GradingStudy& study, const GradingStudy& before) {
    constexpr std::size_t few = 1000;
    if (study.indicatorCount() != before.indicatorCount() || study.objectCount() != before.objectCount())
        return std::nullopt;
    GradingStudy rest = study;
    std::vector<int> rows;
    const auto compare = [&](Cells& now, const Cells& then) {
        rows.append_range(std::exchange(now, then).rowsThatDiffer(then, few));
    };
    for (auto&& [now, then] : std::views::zip(rest.indicators, before.indicators)) {
        compare(now.values, then.values);
        for (auto&& [scores, earlier] : std::views::zip(now.scores, then.scores))
            compare(scores, earlier);
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows.size() < few && rest == before ? std::optional(rows) : std::nullopt;
}

void setName(Indicator& indicator, const QString& text) {
    const auto [name, sign] = splitTrailingSign(text);
    indicator.name = name;
    if (!sign.isEmpty())
        indicator.relation = sign;
}

bool isSettled(const Indicator& indicator) {
    static const QRegularExpression past(
        "工期|建设期|(总|工程|建设|项目)投资(?!回收|收益|利润|效)|投资(及其)?控制|造价|概算|决算|进度|决策|"
        "立项|可研|前期工作|勘察|招投?标|融资|"
        "设计(?!能力|产能|规模|寿命|流量|标准)|布局与规模|宏观目标|建设条件|质量及其控制|"
        R"(construction (period|time|cost)|(total|capital) (investment|cost)|(cost|time) overrun|\bschedule\b|)"
        R"(decision.making|\bdesign\b(?! (capacity|life|flow))|procurement|tendering|financing)",
        QRegularExpression::CaseInsensitiveOption);
    return indicator.settled ? *indicator.settled : indicator.name.contains(past);
}

bool hasStandards(const Indicator& indicator) {
    return !std::ranges::all_of(indicator.standards, &QString::isEmpty);
}

bool lacksStandards(const GradingStudy& study) {
    return !study.indicators.isEmpty() && std::ranges::none_of(study.indicators, hasStandards) &&
           std::ranges::none_of(study.indicators, isQualitative);
}

bool isBlank(const Indicator& indicator) {
    return indicator.name.isEmpty() && indicator.criterion.isEmpty() && indicator.weight.isEmpty() &&
           indicator.importance.isEmpty() && indicator.scores.isEmpty() && !hasStandards(indicator) &&
           indicator.values.areBlank() && indicator.precedents.areBlank();
}

bool isBlankObject(const GradingStudy& study, int object) {
    const auto isBlank = [object](const Cells& cells) { return cells.isBlank(object); };
    return isBlank(study.objects) && std::ranges::all_of(study.indicators, [&](const Indicator& each) {
               return isBlank(each.values) && std::ranges::all_of(each.scores, isBlank);
           });
}

} // namespace model
