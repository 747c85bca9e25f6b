#include "model/grading/grading.h"

#include "base/parallel.h"
#include "model/grading/closeness.h"
#include "model/grading/overall.h"
#include "model/grading/plausibility.h"
#include "model/grading/training.h"
#include "model/panel/pooling.h"
#include "model/table/repeats.h"
#include "model/tr.h"

#include <QSet>

#include <algorithm>

namespace model {
namespace {

using Field = Place::Field;

// Reads the values of the indicators in the study, a column at a time, and counts what is special about them.
std::vector<fuzzy::Readings> readObjects(const Results& results, std::span<ObjectResult> objects,
                                         QList<Problem>& problems) {
    std::vector<fuzzy::Readings> all(objects.size());
    for (fuzzy::Readings& readings : all)
        readings.reserve(results.scheme.rules.size());
    QList<Problem> found;
    for (int index = 0; index < results.study.indicatorCount(); ++index) {
        const Indicator& indicator = results.study.indicators[index];
        const std::optional<Rule>& rule = results.scheme.rules[index];
        Reference reference;
        for (std::size_t at = 0; rule && indicator.measured && at < objects.size(); ++at) {
            ObjectResult& result = objects[at];
            if (indicator.gradedOn != GradedOn::Value)
                reference = results.references.of(indicator, result.object);
            auto measurement = measure(*rule, indicator.values.cell(result.object), reference);
            if (!measurement) {
                ++result.faulty;
                found.append({{.field = Field::Value, .indicator = index, .object = result.object},
                              measurement.error()});
                all[at].emplace_back();
                continue;
            }
            const std::optional<fuzzy::Reading>& reading =
                all[at].emplace_back(std::move(measurement->reading));
            result.missing += reading ? 0 : 1;
            result.beyond += reading && reading->beyond ? 1 : 0;
            result.nonDetects += measurement->nonDetect ? 1 : 0;
        }
    }
    std::ranges::stable_sort(found, {}, [](const Problem& each) { return each.place.object; });
    problems << found.mid(0, std::max<qsizetype>(Grading::mostProblems - problems.size(), 0));
    return all;
}

// Without a grader it only checks them.
void gradeObjects(const Results& results, fuzzy::Grader* grader, std::span<ObjectResult> objects,
                  QList<Problem>& problems) {
    const fuzzy::System& system = results.scheme.system;
    const std::vector<fuzzy::Readings> readings = readObjects(results, objects, problems);
    if (!grader)
        return;
    std::vector<std::optional<fuzzy::Profile>> profiles(objects.size());
    for (std::size_t at = 0; at < objects.size(); ++at)
        profiles[at] = objects[at].faulty == 0 ? profileOf(system, readings[at]) : std::nullopt;
    for (std::size_t at = 0;
         const std::optional<fuzzy::Verdict>& verdict : grader->grade(readings, profiles)) {
        objects[at].verdict = verdict;
        for (std::size_t check = 0; verdict && check < results.judges.size(); ++check)
            objects[at].checks.at(check) = results.judges[check](system, readings[at], *profiles[at]).grade;
        ++at;
    }
}

void prepareJudges(Results& results, QList<Problem>& problems) {
    const auto arePlanned =
        results.periods.names | std::views::transform(isPlanned) | std::ranges::to<std::vector>();
    std::vector<const ObjectResult*> rivals;
    for (const ObjectResult& result : std::as_const(results.objects)) {
        if (!arePlanned[results.period(result)])
            rivals.push_back(&result);
    }
    const Population population{static_cast<int>(rivals.size()),
                                [&](int index) { return results.readings(*rivals[index]); }};
    for (const CrossCheck& check : crossChecks())
        results.judges.push_back(check.prepare(results.scheme.system, population));
    if (const CrossCheck* check = statedCheck(results.trained->method)) {
        results.stated = check->prepare(results.scheme.system, population);
        results.areRelative = check->isRelative;
    }
    if (results.areRelative && population.size == 1)
        problems.append({{Field::Study}, needsRivalsMessage()});
}

QList<ObjectResult> listObjects(const GradingStudy& study, const Periods& periods, QList<Problem>& problems) {
    QList<ObjectResult> objects;
    objects.reserve(study.objectCount());
    QSet<std::pair<QString, int>> seen;
    const std::vector<bool> mayRepeat = sharedHashes(study.objectCount(), [&](int object) {
        return qHashMulti(0, study.objects[object], periods.of(object));
    });
    for (int object = 0; object < study.objectCount(); ++object) {
        if (isBlankObject(study, object))
            continue;
        objects.push_back({object});
        if (!mayRepeat[object] && !study.objects.isBlank(object))
            continue;
        const QString name = study.objects[object];
        if ((name.isEmpty() || seen.contains({name, periods.of(object)})) &&
            problems.size() < Grading::mostProblems)
            problems.append({{.field = Field::ObjectName, .object = object},
                             name.isEmpty()
                                 ? Tr::tr("The name is missing.")
                                 : Tr::tr("The name “%1” is used twice.").arg(study.objectLabel(object))});
        seen.insert({name, periods.of(object)});
    }
    if (periods.ambiguous)
        problems.append({{.field = Field::ObjectName, .object = *periods.ambiguous},
                         Tr::tr("“%1” may have its day or its month first, which changes the order of the "
                                "periods. Write dates as 2021-06-14.")
                             .arg((*study.periods)[*periods.ambiguous])});
    return objects;
}

// A planned or earlier row that cannot get a level is there only to be compared with.
void dropBareReferences(Results& results) {
    Periods& periods = results.periods;
    const auto dropped = results.objects.removeIf([&](const ObjectResult& result) {
        return !result.verdict && result.faulty == 0 && results.period(result) != periods.latest() &&
               results.references.stageOf(result.object) != References::Stage::Actual;
    });
    if (dropped == 0)
        return;
    std::vector<bool> isUsed(periods.names.size());
    for (const ObjectResult& result : results.objects)
        isUsed[results.period(result)] = true;
    QStringList names;
    std::vector<int> renumbered;
    for (int period = 0; period < periods.names.size(); ++period) {
        renumbered.push_back(static_cast<int>(names.size()));
        if (isUsed[period])
            names << periods.names[period];
    }
    periods.names = names;
    for (int& period : periods.ofObject)
        period = renumbered[period];
}

// The latest period first, and in each the best first.
auto orderOf(const Results& results, int index) {
    const fuzzy::Scale& scale = results.scheme.scale;
    const ObjectResult& result = results.objects[index];
    const fuzzy::Standing last{static_cast<std::int16_t>(scale.grades + 1)};
    return std::tuple(-results.period(result), result.verdict ? standingOf(*result.verdict, scale) : last,
                      index);
}

auto ordersOf(const Results& results) {
    return std::views::iota(0, static_cast<int>(results.objects.size())) |
           std::views::transform(std::bind_front(orderOf, std::cref(results))) |
           std::ranges::to<std::vector>();
}

void sortRanking(Results& results) {
    auto order = ordersOf(results);
    std::ranges::sort(order);
    results.ranking = order | std::views::elements<2> | std::ranges::to<QList<int>>();
}

// The results are large, so they are gone through in their own order only.
void numberRanks(Results& results) {
    const auto orders = ordersOf(results);
    std::vector<int> ranks(orders.size());
    std::optional<std::pair<int, fuzzy::Standing>> above;
    for (int place = 0, rank = 0; const int index : std::as_const(results.ranking)) {
        const auto [period, standing, own] = orders[index];
        place = above && above->first == period ? place + 1 : 1;
        rank = std::exchange(above, {{period, standing}}) == std::pair(period, standing) ? rank : place;
        ranks[index] = rank;
    }
    for (auto&& [result, rank] : std::views::zip(results.objects, ranks))
        result.rank = result.verdict ? rank : 0;
}

// Adds what follows from all the objects.
Grading concluded(Results results, QList<Problem> problems) {
    const auto sizes = readSizes(results);
    if (!sizes)
        problems << sizes.error();
    if (!results.trained)
        return {problems};
    numberRanks(results);
    results.overall = sizes ? overallOf(results, *sizes) : std::nullopt;
    return {problems, std::make_shared<Results>(std::move(results))};
}

// Whether the objects were judged apart from one another, and each one's problems can be told from theirs.
bool areIndependent(const Grading& grading, const Scheme& scheme) {
    const Results& results = *grading.results;
    const auto hasSmallValues = [](const std::optional<Rule>& rule) { return rule && rule->hasSmallValues; };
    return !results.areRelative &&
           std::ranges::equal(scheme.rules, results.scheme.rules, {}, hasSmallValues, hasSmallValues) &&
           grading.problems.size() < Grading::mostProblems &&
           std::ranges::all_of(
               grading.problems, [](const Problem& each) { return each.place.field == Field::Value; });
}

// A faulty score is listed as such, and not again as the value that stands for it.
void dropPooled(QList<Problem>& problems, const GradingStudy& study) {
    problems.removeIf([&](const Problem& each) {
        return study.indicators[each.place.indicator].values.isBlank(each.place.object);
    });
}

Grading gradeAll(const GradingStudy& study, const Pooled& pooled, const Scheme& scheme,
                 const std::shared_ptr<const Trained>& trained, int threads, const std::stop_token& stop) {
    constexpr std::size_t batchSize = 4096;
    static constexpr std::size_t blockSize = 64; // whose readings stay in the cache
    QList<Problem> problems = pooled.problems.mid(0, Grading::mostProblems);
    Results results{.study = pooled.study,
                    .scheme = scheme,
                    .periods = periodsOf(study),
                    .source = study,
                    .trained = gradingNetwork(study, scheme, trained)};
    results.references = {pooled.study, results.periods};
    results.objects = listObjects(study, results.periods, problems);
    if (results.trained)
        prepareJudges(results, problems);
    const std::span objects(results.objects);
    std::vector<QList<Problem>> ofBatches((objects.size() + batchSize - 1) / batchSize);
    base::parallelFor(static_cast<int>(ofBatches.size()), threads, [&](int batch) {
        if (stop.stop_requested())
            return;
        std::optional<fuzzy::Grader> grader;
        if (results.trained)
            grader.emplace(results.grader(true));
        const std::size_t first = batch * batchSize;
        for (const auto block : objects.subspan(first, std::min(batchSize, objects.size() - first)) |
                                    std::views::chunk(blockSize))
            gradeObjects(results, grader ? &*grader : nullptr, block, ofBatches[batch]);
    });
    if (stop.stop_requested())
        return {};
    for (QList<Problem>& found : ofBatches) {
        dropPooled(found, study);
        problems << found.mid(0, Grading::mostProblems - problems.size());
    }
    if (results.trained) {
        dropBareReferences(results);
        sortRanking(results);
    }
    return concluded(std::move(results), problems);
}

} // namespace

fuzzy::Readings Results::readings(const ObjectResult& result) const {
    ObjectResult counts{result.object};
    QList<Problem> problems;
    return std::move(readObjects(*this, {&counts, 1}, problems).front());
}

std::vector<Finding> Results::findings(const fuzzy::Readings& readings) const {
    std::vector<Finding> all;
    if (const std::optional<fuzzy::Profile> profile = profileOf(scheme.system, readings)) {
        all.reserve(judges.size());
        for (const Judge& judge : judges)
            all.push_back(judge(scheme.system, readings, *profile));
    }
    return all;
}

QString Results::value(const ObjectResult& result, int inSystem) const {
    return unmarked(indicator(inSystem).values[result.object]);
}

fuzzy::Grader Results::grader(bool withSpread) const {
    if (stated)
        return {scheme.system, formulaOf(stated, scheme.system)};
    return {scheme.system, trained->method, trained->ensemble,
            withSpread && trained->followsPrecedents() && !trained->learning->isOfStandards()};
}

Grading whatIf(const Results& results, const ObjectResult& result, const QMap<int, QString>& values) {
    Results changed = results;
    changed.objects = {{result.object}};
    changed.ranking = {0};
    changed.overall.reset();
    for (const auto& [inSystem, text] : values.asKeyValueRange())
        changed.study.indicators[changed.scheme.studied[inSystem]].values.set(result.object, text);
    Grading grading;
    fuzzy::Grader grader = changed.grader(true);
    ObjectResult& own = changed.objects.front();
    gradeObjects(changed, &grader, {&own, 1}, grading.problems);
    const auto isAhead = [&](const ObjectResult& other) {
        return other.verdict && other.object != own.object && results.period(other) == results.period(own) &&
               standingOf(*other.verdict, results.scheme.scale) <
                   standingOf(*own.verdict, results.scheme.scale);
    };
    if (own.verdict)
        own.rank = 1 + static_cast<int>(std::ranges::count_if(results.objects, isAhead));
    grading.results = std::make_shared<Results>(std::move(changed));
    return grading;
}

int markAsMeant(GradingStudy& study, const Scheme& scheme, int indicator) {
    const std::optional<Rule>& rule = scheme.rules[indicator];
    const References references = gradingReferences(study);
    const Indicator typed = study.indicators.at(indicator);
    int count = 0;
    const auto mark = [&](Cells& cells, bool haveReferences) {
        for (int row = 0; rule && row < cells.size(); ++row) {
            const Reference reference = haveReferences ? references.of(typed, row) : Reference();
            if (!measure(*rule, cells.cell(row), reference) &&
                measure(*rule, asMeant(cells[row]), reference)) {
                cells.set(row, asMeant(cells[row]));
                ++count;
            }
        }
    };
    Indicator& marked = study.indicators[indicator];
    mark(marked.values, true);
    for (Cells& scores : marked.scores)
        mark(scores, true);
    mark(marked.precedents, false);
    return count;
}

Grading grade(const GradingStudy& study, const Scheme& scheme, const std::shared_ptr<const Trained>& trained,
              int threads, const std::stop_token& stop) {
    return gradeAll(study, poolScores(study, scheme), scheme, trained, threads, stop);
}

Grading regrade(const Grading& before, const GradingStudy& study, const Scheme& scheme,
                const std::shared_ptr<const Trained>& trained, const std::stop_token& stop) {
    const Pooled pooled = poolScores(study, scheme);
    const auto changed = before.results &&
                                 before.results->trained == gradingNetwork(study, scheme, trained) &&
                                 pooled.problems.isEmpty() && areIndependent(before, scheme)
                             ? changedObjects(study, before.results->source)
                             : std::nullopt;
    // Other rows are compared with a planned or earlier one, and one without a name may come or go.
    const auto bearsOnOthers = [&](int object) {
        return study.objects.isBlank(object) ||
               before.results->references.stageOf(object) != References::Stage::Actual;
    };
    if (!changed || std::ranges::any_of(*changed, bearsOnOthers))
        return gradeAll(study, pooled, scheme, trained, 0, stop);
    Results results = *before.results;
    results.source = study;
    results.study = pooled.study;
    QList<Problem> problems = before.problems;
    problems.removeIf(
        [&](const Problem& each) { return std::ranges::binary_search(*changed, each.place.object); });
    fuzzy::Grader grader = results.grader(true);
    const auto order = std::bind_front(orderOf, std::cref(results));
    for (const int object : *changed) {
        const auto index =
            static_cast<int>(std::ranges::lower_bound(results.objects, object, {}, &ObjectResult::object) -
                             results.objects.begin());
        results.ranking.removeOne(index);
        gradeObjects(results, &grader, {&(results.objects[index] = {object}), 1}, problems);
        results.ranking.insert(std::ranges::lower_bound(results.ranking, order(index), {}, order), index);
    }
    dropPooled(problems, study);
    std::ranges::stable_sort(problems, {}, [](const Problem& each) { return each.place.object; });
    return concluded(std::move(results), problems);
}

std::shared_ptr<const Results> titled(const std::shared_ptr<const Results>& results, const QString& title) {
    if (!results || results->title == title)
        return results;
    const auto copy = std::make_shared<Results>(*results);
    copy->title = title;
    return copy;
}

} // namespace model
