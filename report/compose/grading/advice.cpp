// Lessons and recommendations. Postgrade can say where to look, and the user says why and what to do.
#include "report/compose/grading/chapters.h"

#include "model/text/number.h"
#include "model/tr.h"
#include "report/grading/phrases.h"
#include "report/grading/plan.h"

#include <algorithm>

namespace report::grading {
namespace {

constexpr int mostPriorities = 4;
constexpr int mostPlaces = 3;

bool isSettled(const Material& material, const IndicatorStanding& own) {
    return material.scheme().system.indicators[own.index].isSettled;
}

// Where it falls short or, if nowhere, where it is weakest.
std::vector<int> placesOf(const Material& material, const IndicatorStanding& own) {
    if (!own.shortfalls.empty())
        return own.shortfalls;
    return {std::ranges::max(material.graded, {}, [&](int place) {
        return material.readingAt(place, own.index).transform([&](const fuzzy::Reading& reading) {
            return material.scheme().scale.fromBest(reading.level);
        });
    })};
}

// The plan if the weakest object misses it, and otherwise the next grade.
QString aimOf(const Material& material, const std::vector<int>& places, int inSystem) {
    const model::Results& results = *material.results;
    const model::Indicator& indicator = results.indicator(inSystem);
    const model::Rule& rule = results.rule(inSystem);
    const auto planAt = [&](int at) {
        return planRow(results.study, results.scheme, results.references, material.at(at).object,
                       results.scheme.studied[inSystem]);
    };
    const int place = places.front();
    if (const model::PlanRow plan = planAt(place); plan.met == false) {
        const QString planned = withUnit(model::withoutNoise(plan.planned.text), indicator);
        return std::ranges::all_of(places,
                                   [&](int at) { return planAt(at).planned.text == plan.planned.text; })
                   ? Tr::tr("The plan was %1.").arg(planned)
                   : Tr::tr("The plan for %1 was %2.").arg(material.nameAt(place), planned);
    }
    const fuzzy::Scale& scale = results.scheme.scale;
    const int better = scale.fromBest(material.readingAt(place, inSystem)->grade) - 1;
    if (better < 1)
        return {};
    if (rule.standard.form() == fuzzy::Form::Ratings)
        return Tr::tr("“%1” takes a score of %2.")
            .arg(results.gradeName(scale.fromBest(better)),
                 model::formatNumber(results.scheme.scores.bounds()[better - 1], 4));
    const QString standard = indicator.relation + indicator.standards[scale.fromBest(better) - 1];
    return Tr::tr("The standard of “%1” is %2.")
        .arg(results.gradeName(scale.fromBest(better)),
             rule.gradedOn == model::GradedOn::Value ? withUnit(standard, indicator) : standard);
}

QStringList priorityOf(const Material& material, const IndicatorStanding& own) {
    const std::vector<int> places = placesOf(material, own);
    QStringList texts;
    for (const int place : places)
        texts << (texts.size() <= mostPlaces ? shortfallText(material, place, own.index) : QString());
    const QString why =
        own.vetoed == 0      ? Tr::tr("obstacle degree %1").arg(model::formatPercent(own.obstacle, 1))
        : material.isAlone() ? Tr::tr("it sets the grade")
                             : Tr::tr("it sets the grade of %Ln object(s)", nullptr, own.vetoed);
    return {Tr::tr("Improve “%1” (%2).").arg(own.name, why),
            (material.isAlone() ? Tr::tr("It now stands at: %1.") : Tr::tr("Begin with %1."))
                .arg(someOf(texts, mostPlaces + 1)),
            aimOf(material, places, own.index)};
}

QStringList settledShortfalls(const Material& material) {
    QStringList names;
    for (const IndicatorStanding& own : material.weaknesses()) {
        if (isSettled(material, own) && !own.shortfalls.empty())
            names << own.name;
    }
    return names;
}

} // namespace

QString lessonsToWrite(const Material& material) {
    std::vector<IndicatorStanding> good = material.indicators;
    std::erase_if(good, [](const IndicatorStanding& each) { return !each.mean; });
    std::ranges::stable_sort(good, {}, [&](const IndicatorStanding& each) {
        return material.scheme().scale.fromBest(each.mean->level);
    });
    QStringList best;
    QStringList worst;
    for (std::size_t index = 0; index < std::min<std::size_t>(3, good.size() / 2); ++index) {
        best << good[index].name;
        worst << good[good.size() - 1 - index].name;
    }
    if (best.isEmpty())
        return Tr::tr("what went well and what did not, and what later projects should learn from it");
    return Tr::tr("what went well and what did not, and what later projects should learn from it. The "
                  "highest scores are in %1, and the lowest in %2")
        .arg(someOf(best), someOf(worst));
}

QString writeRecommendations(Draft& draft, const Material& material) {
    std::vector<IndicatorStanding> priorities = material.weaknesses();
    std::erase_if(priorities, [&](const IndicatorStanding& each) {
        return isSettled(material, each) || (material.isWorstCase() && each.vetoed == 0);
    });
    std::ranges::stable_partition(priorities,
                                  [](const IndicatorStanding& each) { return !each.shortfalls.empty(); });
    if (!priorities.empty())
        draft.say(Tr::tr("Of the indicators that can still be changed, these should come first:"));
    for (const IndicatorStanding& own : priorities | std::views::take(mostPriorities))
        draft.say(priorityOf(material, own), Paragraph::Style::Numbered);
    if (const QStringList settled = settledShortfalls(material); !settled.isEmpty())
        draft.say(
            Tr::tr(
                "No recommendation is made on the following, which fall short but are taken as settled: %1.")
                .arg(someOf(settled)));
    if (priorities.empty())
        return Tr::tr("your recommendations");
    return Tr::tr("the measures to be taken, by whom, and by when");
}

} // namespace report::grading
