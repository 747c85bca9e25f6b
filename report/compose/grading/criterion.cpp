// A top criterion: its indicators against the plan and the standards, and where they fall short.
#include "report/compose/grading/chapters.h"

#include "io/table/fixed_table.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"
#include "report/grading/phrases.h"
#include "report/grading/plan.h"
#include "report/grading/success_table.h"

#include <algorithm>

namespace report::grading {
namespace {

using Members = std::vector<const IndicatorStanding*>;

constexpr int mostNamed = 6;

// The figures that the objects have in one indicator: one, or from the least to the greatest.
class Range {
public:
    void add(const model::Figure& figure) {
        if (figure.number)
            numbers_.insert(*figure.number, model::withoutNoise(figure.text));
        else if (!figure.text.isEmpty() && !figure.text.contains(u';') && words_.size() < 3 &&
                 !words_.contains(figure.text))
            words_ << figure.text;
    }

    QString text() const {
        if (numbers_.isEmpty())
            return words_.size() < 3 ? words_.join(" / ") : QString();
        return numbers_.size() == 1 ? numbers_.first()
                                    : Tr::tr("%1–%2").arg(numbers_.first(), numbers_.last());
    }

private:
    QMap<double, QString> numbers_;
    QStringList words_;
};

io::OutputRow rowOf(const Material& material, const IndicatorStanding& own) {
    const model::Results& results = *material.results;
    const model::Indicator& indicator = results.indicator(own.index);
    std::array<Range, 3> ranges;
    for (const int place : material.graded) {
        const model::PlanRow row = planRow(results.study, results.scheme, results.references,
                                           material.at(place).object, results.scheme.studied[own.index]);
        ranges[0].add(row.before);
        ranges[1].add(row.planned);
        ranges[2].add(row.actual);
    }
    const std::optional<fuzzy::Reading> alone =
        material.isAlone() ? material.readingAt(0, own.index) : std::nullopt;
    const model::Rule& rule = results.rule(own.index);
    const QString standard = indicator.standards[material.passingGrade() - 1];
    const bool isRated = rule.standard.form() == fuzzy::Form::Ratings;
    return {labelOf(indicator),
            ranges[0].text(),
            ranges[1].text(),
            alone && alone->shares.empty() ? printedValue(results, material.at(0), own.index, alone)
                                           : ranges[2].text(),
            own.planJudged == 0   ? QString()
            : !material.isAlone() ? QString("%1/%2").arg(own.planMet).arg(own.planJudged)
            : own.planMet > 0     ? Tr::tr("yes")
                                  : Tr::tr("no"),
            isRated ? Tr::tr("score %1").arg(scoreRange(results, material.passingGrade()))
                    : indicator.relation + standard,
            own.mean ? scoreText(results, own.mean->level) : "–",
            own.mean ? plainGrade(results, own.mean) : "–"};
}

void writeTable(Draft& draft, const Material& material, const QString& name, const Members& members) {
    std::vector<io::OutputRow> rows;
    for (const IndicatorStanding* own : members) {
        // The success-degree table has the rated ones of a single project.
        if (!material.isAlone() || !material.criteria.empty() ||
            material.results->rule(own->index).standard.form() != fuzzy::Form::Ratings)
            rows.push_back(rowOf(material, *own));
    }
    if (rows.empty())
        return;
    const bool isPlanned = std::ranges::any_of(members, &IndicatorStanding::planJudged);
    draft.add(isPlanned ? Tr::tr("{table} sets the indicators against the plan and the standards.")
                        : Tr::tr("{table} sets the indicators against the standards."));
    const QString caption = isPlanned ? Tr::tr("Indicators against the plan and the standards")
                                      : Tr::tr("Indicators against the standards");
    draft.table(
        {name.isEmpty() ? caption : Tr::tr("%1: %2").arg(name, caption),
         io::tableOf({Tr::tr("Indicator"), Tr::tr("Before", "figure"), Tr::tr("Planned", "figure"),
                      material.hasPlan ? Tr::tr("Actual", "figure") : Tr::tr("Value"), Tr::tr("Plan met"),
                      Tr::tr("Standard of “%1”").arg(material.results->gradeName(material.passingGrade())),
                      Tr::tr("Score", "out of 100"), Tr::tr("Grade")},
                     rows)});
    QStringList notes;
    if (!material.isAlone())
        notes << Tr::tr("Values run from the least to the greatest among the objects. A score is their mean, "
                        "and the grade is that of this mean.");
    if (!material.isAlone() && isPlanned)
        notes << Tr::tr("“Plan met” counts the objects.");
    if (std::ranges::any_of(members, [&](auto* own) {
            return material.results->rule(own->index).gradedOn != model::GradedOn::Value;
        }))
        notes << Tr::tr(
            "Where an indicator is graded on a ratio, a deviation or a change, its standard is about that.");
    draft.say(notes, Paragraph::Style::Note);
}

QStringList openingOf(const Material& material, const QString& name, int count) {
    const auto criterion = std::ranges::find(material.criteria, name, &Standing::name);
    if (criterion == material.criteria.end())
        return {};
    QStringList sentences{
        Tr::tr("This criterion has %n indicator(s), and %1 of the whole weight.", nullptr, count)
            .arg(model::formatPercent(criterion->weight, 1))};
    if (!criterion->mean)
        return sentences << Tr::tr("Too little of it is measured to grade it.");
    sentences << gradeSentence(material,
                               material.isAlone() ? Tr::tr("It", "a criterion")
                                                  : Tr::tr("On average over the objects, it"),
                               *criterion->mean);
    return sentences;
}

// In a table, for several objects. Gives whether each indicator has any.
std::vector<bool> writeReasons(Draft& draft, const Material& material, const QString& name,
                               const Members& members) {
    std::vector<bool> isExplained;
    std::vector<io::OutputRow> rows;
    for (const IndicatorStanding* own : members) {
        const model::Cells& reasons = material.results->indicator(own->index).reasons;
        const std::size_t before = rows.size();
        for (const int place : material.latest) {
            if (!reasons.isBlank(material.at(place).object))
                rows.push_back({own->name, material.nameAt(place), reasons[material.at(place).object]});
        }
        isExplained.push_back(rows.size() > before);
    }
    if (!material.isAlone())
        draft.table({.caption = name.isEmpty()
                                    ? Tr::tr("Reason", "for a deviation")
                                    : Tr::tr("%1: %2").arg(name, Tr::tr("Reason", "for a deviation")),
                     .content = io::tableOf(
                         {Tr::tr("Indicator"), Tr::tr("Object"), Tr::tr("Reason", "for a deviation")}, rows),
                     .keyColumns = 2,
                     .hasGroups = true});
    return isExplained;
}

void writeShortfalls(Draft& draft, const Material& material, const Members& members) {
    const QString passing = material.results->gradeName(material.passingGrade());
    const bool isPlanned = std::ranges::any_of(members, &IndicatorStanding::planJudged);
    if (std::ranges::all_of(members, [](auto* own) { return own->shortfalls.empty(); })) {
        draft.say((isPlanned
                       ? Tr::tr("Every planned figure here is met, and no indicator is graded below “%1”.")
                       : Tr::tr("No indicator here is graded below “%1”."))
                      .arg(passing));
        return;
    }
    draft.say((std::ranges::any_of(members, &IndicatorStanding::vetoed)
                   ? Tr::tr("The following miss the plan, are graded below “%1”, or set a grade by veto:")
               : isPlanned ? Tr::tr("The following miss the plan or are graded below “%1”:")
                           : Tr::tr("The following are graded below “%1”:"))
                  .arg(passing));
    for (const IndicatorStanding* own : members) {
        QStringList texts;
        for (const int place : own->shortfalls)
            texts << (texts.size() < mostNamed ? shortfallText(material, place, own->index) : QString());
        const QString reason = material.isAlone()
                                   ? material.results->indicator(own->index).reasons[material.at(0).object]
                                   : QString();
        if (!texts.isEmpty())
            draft.say({Tr::tr("%1: %2.").arg(own->name, someOf(texts, mostNamed)),
                       reason.isEmpty() ? QString() : sentenceOf(Tr::tr("Reason: %1").arg(reason))},
                      Paragraph::Style::Item);
    }
}

} // namespace

QString writeCriterion(Draft& draft, const Material& material, const QString& name) {
    Members members;
    QList<int> indices;
    for (const IndicatorStanding& own : material.indicators) {
        if (criterionPath(material.results->indicator(own.index)).value(0) == name) {
            members.push_back(&own);
            indices << own.index;
        }
    }
    if (members.empty() || material.graded.empty())
        return {};

    draft.say(openingOf(material, name, static_cast<int>(members.size())));
    writeTable(draft, material, name, members);
    if (!material.isAlone() && material.latest.size() <= 10 && members.size() <= 30 &&
        material.criteria.size() <= 12)
        addGradeMap(draft, material, indices,
                    name.isEmpty() ? Tr::tr("Values and grades of the objects")
                                   : Tr::tr("%1: %2").arg(name, Tr::tr("Values and grades of the objects")));
    writeShortfalls(draft, material, members);

    QStringList unexplained;
    for (const auto& [own, isExplained] :
         std::views::zip(members, writeReasons(draft, material, name, members))) {
        if (!own->shortfalls.empty() && !isExplained)
            unexplained << own->name;
    }
    return unexplained.isEmpty() ? QString()
                                 : Tr::tr("the reasons for the shortfalls in %1").arg(someOf(unexplained));
}

} // namespace report::grading
