// Plan against actual.
#include "report/compose/grading/chapters.h"

#include "io/table/fixed_table.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"
#include "report/grading/phrases.h"
#include "report/grading/plan.h"

#include <algorithm>

namespace report::grading {
namespace {

// How one object of the latest period stands against its plan.
struct Outcome {
    int place = 0;
    QList<model::PlanRow> rows;
    PlanTally tally;
    model::SharedLevels levels; // the plan's and its own, if the plan can be graded

    bool hasLevels() const { return levels.levels.size() == 2; }
};

std::vector<Outcome> outcomesOf(const Material& material) {
    const model::Results& results = *material.results;
    QHash<QString, const model::ObjectResult*> plans;
    for (const model::History& history : material.histories) {
        for (const model::ObjectResult* row : history.rows) {
            if (row && model::isPlanned(results.periods.names[results.period(*row)]))
                plans[history.name] = row;
        }
    }
    fuzzy::Grader grader = results.grader();
    std::vector<Outcome> outcomes;
    for (const int place : material.hasPlan ? material.latest : std::vector<int>()) {
        Outcome outcome{place, planOf(results, material.at(place))};
        outcome.tally = tallyOf(outcome.rows);
        if (const model::ObjectResult* plan = plans.value(material.nameAt(place));
            plan && outcome.tally.met + outcome.tally.missed > 0)
            outcome.levels = sharedLevels(results, grader, std::array{plan, &material.at(place)});
        if (!outcome.rows.isEmpty())
            outcomes.push_back(outcome);
    }
    return outcomes;
}

QStringList missedIn(const Material& material, const QList<model::PlanRow>& rows) {
    QStringList names;
    for (const model::PlanRow& row : rows) {
        if (row.met == false)
            names << material.study().indicators[row.indicator].name;
    }
    return names;
}

// By their scores.
QString reachedSentence(const Material& material, const std::vector<Outcome>& outcomes) {
    std::array<QStringList, 2> names; // of those that fall short, and those that reach it
    for (const Outcome& each : outcomes) {
        if (each.hasLevels())
            names.at(material.results->score(each.levels.levels[1]) >
                             material.results->score(each.levels.levels[0]) - 0.005
                         ? 1
                         : 0)
                << material.nameAt(each.place);
    }
    const auto& [below, reached] = names;
    if (below.isEmpty() && reached.isEmpty())
        return {};
    return (below.isEmpty()     ? Tr::tr("Scored on the indicators that have planned figures, the plan's own "
                                         "score is reached by %1%2.")
            : reached.isEmpty() ? Tr::tr("Scored on the indicators that have planned figures, the plan's own "
                                         "score is not reached by %1%2.")
                                : Tr::tr("Scored on the indicators that have planned figures, the plan's own "
                                         "score is reached by %1, and not by %2."))
        .arg(someOf(reached), someOf(below));
}

QStringList sentencesOf(const Material& material, const std::vector<Outcome>& outcomes) {
    PlanTally total;
    QStringList complete;
    for (const Outcome& each : outcomes) {
        total.met += each.tally.met;
        total.missed += each.tally.missed;
        if (each.tally.met > 0 && each.tally.missed == 0)
            complete << material.nameAt(each.place);
    }
    if (total.met + total.missed == 0)
        return {};
    if (material.isAlone()) {
        const QStringList missed = missedIn(material, outcomes.front().rows);
        return {describe(total), missed.isEmpty() ? QString()
                                 : total.met == 0 ? Tr::tr("They are those of %1.").arg(someOf(missed))
                                                  : Tr::tr("It is not met in %1.").arg(someOf(missed))};
    }
    return {Tr::tr("Between them the objects have %Ln planned figure(s), and meet %L1.", nullptr,
                   total.met + total.missed)
                .arg(total.met),
            complete.isEmpty() ? Tr::tr("None meets all of its own.")
                               : Tr::tr("%1 meet all of theirs.", nullptr, static_cast<int>(complete.size()))
                                     .arg(someOf(complete)),
            reachedSentence(material, outcomes)};
}

QStringList sourcesOf(const std::vector<Outcome>& outcomes) {
    QStringList periods;
    for (const Outcome& each : outcomes) {
        for (const model::PlanRow& row : each.rows) {
            if (!row.planned.period.isEmpty() && !periods.contains(row.planned.period))
                periods << row.planned.period;
        }
    }
    return periods.isEmpty()
               ? periods
               : QStringList{Tr::tr("The planned figures are those of “%1”.").arg(someOf(periods))};
}

io::OutputTable withReasons(const Material& material, const Outcome& outcome) {
    const io::OutputTable figures = comparisonTable(material.study(), outcome.rows);
    std::vector<io::OutputRow> cells;
    for (int row = 0; row < figures.rows; ++row)
        cells.emplace_back(figures.row(row))
            .emplace_back(material.study()
                              .indicators[outcome.rows[row].indicator]
                              .reasons[material.at(outcome.place).object]);
    return io::tableOf(figures.headings + QStringList{Tr::tr("Reason", "for a deviation")}, cells);
}

void writeComparison(Draft& draft, const Material& material, const Outcome& outcome) {
    const QString name = material.nameAt(outcome.place);
    const bool isPlanned =
        !std::ranges::all_of(outcome.rows, [](auto& row) { return row.planned.text.isEmpty(); });
    draft.add(Tr::tr("{table} sets the figures side by side."));
    draft.table(
        {(isPlanned ? Tr::tr("Plan against actual for %1") : Tr::tr("Before and after for %1")).arg(name),
         withReasons(material, outcome)});
    const Figure figure = planChart(name, material.study(), outcome.rows);
    if (const Bars& bars = std::get<Bars>(figure.content); bars.names.size() > 1 && bars.names.size() <= 40) {
        draft.add(Tr::tr("{figure} shows how far they differ."));
        draft.figure(figure, bars.valueTitle);
    }
}

void writeTallies(Draft& draft, const Material& material, const std::vector<Outcome>& outcomes) {
    std::vector<io::OutputRow> rows;
    for (const Outcome& each : outcomes) {
        const auto score = [&](int which) {
            return each.hasLevels() ? scoreText(*material.results, each.levels.levels[which]) : QString();
        };
        if (each.tally.met + each.tally.missed > 0)
            rows.push_back({material.nameAt(each.place), static_cast<double>(each.tally.met),
                            static_cast<double>(each.tally.missed), score(0), score(1),
                            someOf(missedIn(material, each.rows), 4)});
    }
    if (rows.empty())
        return;
    draft.add(Tr::tr("{table} gives this for each object."));
    draft.table(
        {.caption = Tr::tr("Planned figures that are met"),
         .content = io::tableOf({Tr::tr("Object"), Tr::tr("Plan met"), Tr::tr("Plan not met"),
                                 Tr::tr("Score of the plan"), Tr::tr("Score reached"), Tr::tr("Not met in")},
                                rows),
         .sheet = Tr::tr("Plan met"),
         .printedRows = material.options.mostObjects});
    if (std::ranges::any_of(outcomes, [&](auto& each) {
            return each.hasLevels() && each.levels.indicators < material.scheme().system.size();
        }))
        draft.say(Tr::tr("Both scores count only the indicators that have both figures, so the second can "
                         "differ from the object's own score."),
                  Paragraph::Style::Note);
}

// Those that no criterion's chapter has: of indicators that are not graded, or whose chapter is left out.
void writeOtherFigures(Draft& draft, const Material& material, const std::vector<Outcome>& outcomes) {
    for (Outcome outcome : outcomes | std::views::take(material.options.mostObjects)) {
        outcome.rows.removeIf([&](const model::PlanRow& row) {
            const model::Indicator& indicator = material.study().indicators[row.indicator];
            return isStudied(indicator) &&
                   (material.has(model::ReportSection::Criterion, criterionPath(indicator).value(0)) ||
                    indicator.reasons.isBlank(material.at(outcome.place).object));
        });
        if (!outcome.rows.isEmpty())
            draft.table({Tr::tr("Other figures of %1").arg(material.nameAt(outcome.place)),
                         withReasons(material, outcome)});
    }
}

} // namespace

QStringList planSentences(const Material& material) {
    return sentencesOf(material, outcomesOf(material));
}

void writePlan(Draft& draft, const Material& material) {
    const std::vector<Outcome> outcomes = outcomesOf(material);
    draft.say(sourcesOf(outcomes) + sentencesOf(material, outcomes));
    if (material.isAlone() && !outcomes.empty()) {
        writeComparison(draft, material, outcomes.front());
    } else {
        writeTallies(draft, material, outcomes);
        writeOtherFigures(draft, material, outcomes);
    }
    writePeriods(draft, material);
    if (material.hasPlan)
        draft.sheet(Tr::tr("Plan against actual"), planTable(material.results));
}

} // namespace report::grading
