#include "model/grading.h"

#include "model/measurement.h"
#include "model/tr.h"
#include "model/training.h"
#include "neural/parallel.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace model {
namespace {

using Field = Place::Field;

// Reads the values of the indicators in the study, and counts what is special about them.
fuzzy::Readings readObject(const Project& project, const Scheme& scheme, ObjectResult& result,
                           QList<Problem>& problems) {
    fuzzy::Readings readings;
    readings.reserve(scheme.rules.size());
    for (int index = 0; index < project.indicatorCount(); ++index) {
        const Indicator& indicator = project.indicators[index];
        const std::optional<Rule>& rule = scheme.rules[index];
        if (!rule || !indicator.measured)
            continue;
        auto measurement = measure(*rule, indicator.values[result.object]);
        if (!measurement) {
            ++result.faulty;
            if (problems.size() < Grading::mostProblems)
                problems.append({{.field = Field::Value, .indicator = index, .object = result.object},
                                 measurement.error()});
            readings.emplace_back();
            continue;
        }
        const std::optional<fuzzy::Reading>& reading = readings.emplace_back(std::move(measurement->reading));
        result.missing += reading ? 0 : 1;
        result.beyond += reading && reading->beyond ? 1 : 0;
        result.nonDetects += measurement->nonDetect ? 1 : 0;
    }
    return readings;
}

std::vector<ObjectResult> listObjects(const Project& project, QList<Problem>& problems) {
    std::vector<ObjectResult> objects;
    QSet<QStringView> seen;
    seen.reserve(project.objectCount());
    for (int object = 0; object < project.objectCount(); ++object) {
        if (isBlankObject(project, object))
            continue;
        objects.push_back({object});
        const QString& name = project.objects[object];
        if ((name.isEmpty() || seen.contains(name)) && problems.size() < Grading::mostProblems)
            problems.append({{.field = Field::ObjectName, .object = object},
                             name.isEmpty() ? Tr::tr("The name is missing.")
                                            : Tr::tr("The name “%1” is used twice.").arg(name)});
        seen.insert(name);
    }
    return objects;
}

std::vector<int> rank(std::vector<ObjectResult>& objects, const fuzzy::Scale& scale) {
    std::vector<std::pair<int, long>> standings;
    standings.reserve(objects.size());
    for (const ObjectResult& result : objects) {
        const std::optional<fuzzy::Verdict>& verdict = result.verdict;
        standings.push_back(verdict ? std::pair(scale.fromBest(verdict->grade),
                                                std::lround(scale.fromBest(verdict->level) * 1000))
                                    : std::pair(scale.grades + 1, 0L));
    }
    std::vector<int> ranking(objects.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::stable_sort(ranking, {}, [&](int index) { return standings[index]; });
    for (int place = 0; place < std::ssize(ranking) && objects[ranking[place]].verdict; ++place) {
        const bool isTied = place > 0 && standings[ranking[place]] == standings[ranking[place - 1]];
        objects[ranking[place]].rank = isTied ? objects[ranking[place - 1]].rank : place + 1;
    }
    return ranking;
}

} // namespace

fuzzy::Readings Results::readings(const ObjectResult& result) const {
    ObjectResult counts{result.object};
    QList<Problem> problems;
    return readObject(project, scheme, counts, problems);
}

Grading grade(const Project& project, const Scheme& scheme, int threads, const std::stop_token& stop) {
    constexpr std::size_t batchSize = 4096;
    const bool hasNetwork = canGrade(networkState(project, scheme));

    Grading grading;
    std::vector<ObjectResult> objects = listObjects(project, grading.problems);
    std::vector<QList<Problem>> problems((objects.size() + batchSize - 1) / batchSize);
    neural::parallelFor(static_cast<int>(problems.size()), threads, [&](int batch) {
        if (stop.stop_requested())
            return;
        std::optional<fuzzy::Grader> grader;
        if (hasNetwork)
            grader.emplace(scheme.system, project.trained->method, project.trained->ensemble);
        const std::size_t first = batch * batchSize;
        for (ObjectResult& result :
             std::span(objects).subspan(first, std::min(batchSize, objects.size() - first))) {
            const fuzzy::Readings readings = readObject(project, scheme, result, problems[batch]);
            if (grader && result.faulty == 0)
                result.verdict = grader->grade(readings);
        }
    });
    for (const QList<Problem>& found : problems)
        grading.problems << found.mid(0, Grading::mostProblems - grading.problems.size());
    if (hasNetwork && !stop.stop_requested()) {
        std::vector<int> ranking = rank(objects, scheme.scale);
        grading.results =
            std::make_shared<Results>(Results{project, scheme, std::move(objects), std::move(ranking)});
    }
    return grading;
}

} // namespace model
