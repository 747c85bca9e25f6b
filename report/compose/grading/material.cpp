#include "report/compose/grading/material.h"

#include "model/grading/explanation.h"
#include "model/grading/overall.h"
#include "model/report/outline.h"
#include "report/grading/plan.h"

#include <algorithm>

namespace report::grading {
namespace {

// Adds up how each object stands.
class Survey {
public:
    explicit Survey(Material& material)
        : material_(material), results_(*material.results), scale_(results_.scheme.scale), grader_(results_),
          sizes_(readSizes(results_).value_or(std::vector<double>(results_.objects.size(), 1))),
          indicators_(results_.scheme.system.size()), shortfalls_(indicators_.size()),
          criteria_(grader_.grade(fuzzy::Readings(indicators_.size()))), criterionMeans_(criteria_.size()) {
        for (int index = 0; const fuzzy::Indicator& each : results_.scheme.system.indicators) {
            material.indicators.push_back({{results_.indicator(index).name, each.weight}, index});
            ++index;
        }
    }

    void add(int place) {
        const model::ObjectResult& result = material_.at(place);
        const double size = sizes_[results_.ranking[place]];
        const fuzzy::Readings readings = results_.readings(result);
        const std::vector<double> losses = material_.lossesOf(readings);
        material_.gapToMean =
            std::max(material_.gapToMean, std::abs(result.verdict->networkLevel -
                                                   profileOf(results_.scheme.system, readings)->mean));
        for (const auto& [criterion, mean] : std::views::zip(grader_.grade(readings), criterionMeans_)) {
            if (criterion.verdict)
                mean.add(criterion.verdict->level, criterion.verdict->grade, size);
        }
        for (const auto& [reading, own] : std::views::zip(readings, material_.indicators)) {
            if (!reading)
                continue;
            indicators_[own.index].add(reading->level, reading->grade, size);
            own.obstacle += size * losses[own.index];
            material_.hasVotes = material_.hasVotes || !reading->shares.empty();
            if (results_.rule(own.index).standard.form() == fuzzy::Form::Ratings)
                (results_.indicator(own.index).values.cell(result.object).isNumber() ? material_.hasMarks
                                                                                     : material_.hasRatings) =
                    true;
            if (fallsShort(result, *reading, own))
                shortfalls_[own.index].emplace_back(-scale_.fromBest(reading->level), place);
        }
    }

    void finish() {
        const double loss = std::ranges::fold_left(
            material_.indicators | std::views::transform(&IndicatorStanding::obstacle), 0.0, std::plus());
        for (IndicatorStanding& own : material_.indicators) {
            own.mean = indicators_[own.index].verdict(scale_);
            own.obstacle /= loss > 0 ? loss : 1;
            std::ranges::sort(shortfalls_[own.index]);
            own.shortfalls = shortfalls_[own.index] | std::views::values | std::ranges::to<std::vector>();
        }
        for (const auto& [criterion, mean] : std::views::zip(criteria_, criterionMeans_)) {
            if (criterion.path.size() == 1)
                material_.criteria.push_back(
                    {criterion.path.front(), criterion.weight, mean.verdict(scale_)});
        }
    }

private:
    bool fallsShort(const model::ObjectResult& result, const fuzzy::Reading& reading,
                    IndicatorStanding& own) const {
        const std::optional<bool> met = material_.hasPlan
                                            ? planRow(results_.study, results_.scheme, results_.references,
                                                      result.object, results_.scheme.studied[own.index])
                                                  .met
                                            : std::nullopt;
        own.planJudged += met.has_value() ? 1 : 0;
        own.planMet += met == true ? 1 : 0;
        const bool vetoes = results_.scheme.system.indicators[own.index].veto && result.verdict->vetoedBy &&
                            reading.grade == result.verdict->grade && reading.grade != scale_.fromBest(1);
        own.vetoed += vetoes ? 1 : 0;
        return met == false || vetoes || scale_.isBetter(material_.passingGrade(), reading.grade);
    }

    Material& material_;
    const model::Results& results_;
    fuzzy::Scale scale_;
    model::CriterionGrader grader_;
    std::vector<double> sizes_;
    std::vector<model::MeanLevel> indicators_;
    std::vector<std::vector<std::pair<double, int>>> shortfalls_;
    std::vector<model::CriterionGrade> criteria_;
    std::vector<model::MeanLevel> criterionMeans_;
};

QList<model::ChapterKey> includedIn(const model::Project& project) {
    QList<model::ChapterKey> keys;
    for (const model::Chapter& chapter : outlineOf(project)) {
        if (chapter.key.section == model::ReportSection::Annex && chapter.isOmitted)
            break;
        if (!chapter.isOmitted && chapter.hasGeneratedText)
            keys << chapter.key;
    }
    return keys;
}

} // namespace

bool Material::isWorstCase() const {
    return std::ranges::all_of(scheme().system.indicators,
                               [](const fuzzy::Indicator& each) { return each.veto || each.weight == 0; });
}

bool Material::hasVetoes() const {
    return std::ranges::any_of(scheme().system.indicators, &fuzzy::Indicator::veto);
}

bool Material::hasObjectTables() const {
    const int shown = std::min(static_cast<int>(latest.size()), options.mostObjects);
    return shown <= 6 || shown * scheme().system.size() <= 3000;
}

bool Material::uses(std::initializer_list<fuzzy::Form> forms) const {
    return std::ranges::any_of(scheme().system.indicators, [&](const fuzzy::Indicator& each) {
        return std::ranges::contains(forms, each.standard.form());
    });
}

std::optional<fuzzy::Reading> Material::readingAt(int place, int inSystem) const {
    return readingOf(results->rule(inSystem), results->indicator(inSystem).values.cell(at(place).object),
                     results->reference(at(place), inSystem));
}

std::vector<double> Material::lossesOf(const fuzzy::Readings& readings) const {
    std::vector<double> losses;
    for (const auto& [reading, indicator] : std::views::zip(readings, scheme().system.indicators))
        losses.push_back(
            reading ? indicator.weight * std::max(0.0, scheme().scale.fromBest(reading->level) - 1) : 0);
    return losses;
}

std::vector<IndicatorStanding> Material::weaknesses() const {
    std::vector<IndicatorStanding> weak = indicators;
    std::erase_if(weak, [&](const IndicatorStanding& each) {
        return each.vetoed == 0 && (each.obstacle == 0 || each.mean->grade == scheme().scale.fromBest(1));
    });
    std::ranges::stable_sort(weak, std::greater(), [](const IndicatorStanding& each) {
        return std::pair(each.vetoed, each.obstacle);
    });
    return weak;
}

Material materialOf(const Subject& subject, const std::stop_token& stop) {
    const model::Results& results = *subject.results;
    const std::span ranking(results.ranking);
    Material material{
        .options = subject.project.report,
        .description = subject.project.about.description,
        .isPostEvaluation = isPostEvaluation(subject.project),
        .included = includedIn(subject.project),
        .results = subject.results,
        .robustness = robustness(
            results, ranking.first(std::min<std::size_t>(ranking.size(), Table::mostPrintedRows)), stop),
        .precedents = reviewPrecedents(results.study, results.scheme, results.trained),
        .cards = reviewCards(results.study, results.scheme),
        .hasPlan = hasPlan(results)};
    material.robustness.resize(ranking.size());
    if (results.periods.areSeveral())
        material.histories = historiesOf(results);

    Survey survey(material);
    for (int place = 0;
         place < std::ssize(ranking) && results.period(material.at(place)) == results.periods.latest() &&
         !stop.stop_requested();
         ++place) {
        material.latest.push_back(place);
        if (material.at(place).verdict) {
            material.graded.push_back(place);
            survey.add(place);
        }
    }
    survey.finish();
    return material;
}

} // namespace report::grading
