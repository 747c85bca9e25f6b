#include "fuzzy/precedents/learning.h"

#include "base/parallel.h"
#include "fuzzy/precedents/assessment.h"
#include "fuzzy/verdicts/grader.h"
#include "neural/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace fuzzy::precedents {
namespace {

struct Candidate {
    int hiddenUnits;
    double reach;
    double mixedWorth;
};

// From the one that keeps nearest to the weights. One unit that starts straight learns a mean of the nodes.
constexpr auto candidates = std::to_array<Candidate>({{1, 0.05, 30},
                                                      {1, 0.05, 3},
                                                      {1, 0.05, 0.3},
                                                      {1, 0.05, 0},
                                                      {stable::hiddenUnits, 1.5, 3},
                                                      {stable::hiddenUnits, 1.5, 0.3}});

// A precedent is met once its level is in the middle half of its grade.
constexpr double margin = 0.25;

// What a precedent asks of the network, in levels.
struct Demand {
    std::vector<double> levels;
    double middle = 0;
    double slack = 0;

    double loss(double level) const { return std::pow(std::max(0.0, std::abs(level - middle) - slack), 2); }
};

Demand demandOf(const System& system, const Precedent& precedent) {
    const Scale& scale = system.scale;
    const int place = scale.fromBest(precedent.grade);
    // Where a veto accounts for the grade, the network may say anything better.
    const bool isOpen = scale.fromBest(bestAllowed(system, precedent.readings).grade) >= place;
    const double best = isOpen ? 0 : place - 0.5 + margin;
    const double worst = place == scale.grades ? place + 1 : place + 0.5 - margin;
    return {profileOf(system, precedent.readings)->levels, scale.fromBest((best + worst) / 2),
            (worst - best) / 2};
}

class Teacher {
public:
    Teacher(const System& system, std::span<const Precedent> precedents, const MethodOptions& options,
            const Teaching& teaching)
        : system_(system), teaching_(teaching), samples_(interpolateSamples(system, options.steps)),
          seed_(options.seed),
          folds_(judgement::dealFolds(precedents | std::views::transform(&Precedent::grade) |
                                          std::ranges::to<std::vector>(),
                                      options.seed)) {
        for (const Precedent& precedent : precedents)
            demands_.push_back(demandOf(system, precedent));
    }

    int foldOf(int precedent) const { return folds_[precedent]; }
    const Demand& demand(int precedent) const { return demands_[precedent]; }

    // With the precedents of all folds but `heldOut`.
    TrainedNetwork teach(const Candidate& candidate, int heldOut, int stream,
                         const neural::TrainingMonitor& monitor) const {
        constexpr int mostWeightsForLm = 200;
        neural::Random random(seed_, stream + 1);
        const neural::Shape shape = stable::shape(system_, candidate.hiddenUnits);
        TrainedNetwork trained{stable::start(shape, candidate.reach, random), {}, teaching_};
        const neural::TrainingOptions training =
            shape.weightCount() <= mostWeightsForLm
                ? neural::TrainingOptions{.algorithm = neural::Algorithm::LevenbergMarquardt,
                                          .maxEpochs = 25,
                                          .monotone = true}
                : neural::TrainingOptions{
                      .algorithm = neural::Algorithm::Lbfgs, .maxEpochs = 200, .monotone = true};
        trained.summary = neural::train(trained.network, trainingSet(candidate, heldOut, random), {},
                                        training, random, monitor);
        return trained;
    }

private:
    // The interpolated samples together count as much as the precedents do.
    neural::Dataset trainingSet(const Candidate& candidate, int heldOut, neural::Random& random) const {
        const int mixed = candidate.mixedWorth > 0 ? 100 + 5 * system_.size() : 0;
        neural::Dataset data = stable::trainingSet(system_, teaching_, samples_, mixed, random).learning;
        const auto interpolated = static_cast<double>(std::ranges::count(samples_.isCheck, false));
        data.emphasis.assign(static_cast<std::size_t>(interpolated),
                             static_cast<double>(demands_.size()) / interpolated);
        data.emphasis.resize(data.size(), candidate.mixedWorth / std::max(1.0, data.size() - interpolated));
        data.slack.resize(data.size());

        std::vector<double> nodes;
        for (int index = 0; index < std::ssize(demands_); ++index) {
            if (folds_[index] == heldOut)
                continue;
            const Demand& each = demands_[index];
            const double target = stable::scaled(each.middle, system_.scale);
            stable::fuzzyLayer(system_, teaching_, each.levels, nodes);
            data.inputs.appendRow(nodes);
            data.targets.appendRow({&target, 1});
            data.emphasis.push_back(1);
            data.slack.push_back(2 * each.slack / system_.scale.grades);
        }
        return data;
    }

    const System& system_;
    const Teaching& teaching_;
    Samples samples_;
    std::uint32_t seed_;
    std::vector<int> folds_;
    std::vector<Demand> demands_;
};

// The candidate with the least loss outside a fold. `levels` has a row for each, and a column per precedent.
int choose(const Teacher& teacher, const neural::Matrix& levels, int withoutFold) {
    std::vector<double> losses(levels.rows());
    for (int candidate = 0; candidate < levels.rows(); ++candidate) {
        for (int index = 0; index < levels.columns(); ++index) {
            if (teacher.foldOf(index) != withoutFold)
                losses[candidate] += teacher.demand(index).loss(levels(candidate, index));
        }
    }
    return static_cast<int>(std::ranges::min_element(losses) - losses.begin());
}

judgement::Hits hitsOf(const Agreement& agreement, std::span<const Precedent> precedents,
                       const Scale& scale) {
    judgement::Hits hits;
    for (const auto& [given, precedent] : std::views::zip(agreement.grades, precedents))
        hits.add(scale.fromBest(given), {.grade = scale.fromBest(precedent.grade)}, scale.grades);
    return hits;
}

Learnt finished(Learnt learnt, const Course& course) {
    if (course.monitor.stop.stop_requested())
        learnt.ensemble.front().summary.stopped = neural::StopReason::Cancelled;
    return learnt;
}

} // namespace

Learnt learn(const Course& course, std::span<const Precedent> precedents, const Teaching& teaching,
             const std::optional<judgement::Lesson>& revisable) {
    const auto& [system, options, threads, monitor] = course;
    const Teacher teacher(system, precedents, options, teaching);
    const int count = static_cast<int>(precedents.size());
    const int folds = judgement::foldCount(count);
    const int trials = folds * static_cast<int>(candidates.size());
    const auto tellDone = monitor.counter(trials + networks);

    neural::Matrix levels(static_cast<int>(candidates.size()), count);
    base::parallelFor(trials, threads, [&](int trial) {
        if (monitor.stop.stop_requested())
            return;
        const int fold = trial % folds;
        const TrainedNetwork trained = teacher.teach(candidates[trial / folds], fold, fold, monitor.inner());
        stable::Predictor predictor(system, {&trained, 1});
        for (int index = 0; index < count; ++index) {
            if (teacher.foldOf(index) == fold)
                levels(trial / folds, index) = predictor.level(teacher.demand(index).levels);
        }
        tellDone();
    });

    const Candidate& chosen = candidates[choose(teacher, levels, -1)];
    Learnt learnt{Ensemble(networks), {chosen.mixedWorth}};
    std::vector<int> choices(folds);
    for (int fold = 0; fold < folds; ++fold)
        choices[fold] = choose(teacher, levels, fold);
    for (int index = 0; index < count; ++index)
        learnt.learning.heldOutLevels.push_back(levels(choices[teacher.foldOf(index)], index));

    const judgement::Hits own =
        hitsOf(heldOutAgreement(system, precedents, learnt.learning), precedents, system.scale);
    const judgement::Hits weighted =
        hitsOf(weightedMeanAgreement(system, precedents), precedents, system.scale);
    learnt.learning.keepsWeights = !own.beats(weighted);
    if (revisable) {
        const judgement::Hits revised =
            judgement::hitsOf(validateRevision(*revisable, options.seed, threads, monitor.inner()).levels,
                              revisable->cases, revisable->grades);
        if (revised.clearlyBeats(learnt.learning.keepsWeights ? weighted : own))
            learnt.learning.revisedAgreeing = revised.count;
    }
    if (learnt.learning.keepsWeights)
        return finished(
            {trainEnsemble(system, options, threads, monitor.inner(true), teaching), learnt.learning},
            course);

    base::parallelFor(networks, threads, [&](int index) {
        TrainedNetwork& trained = learnt.ensemble[index];
        trained = teacher.teach(chosen, -1, index, monitor.inner(index == 0));
        if (index > 0)
            trained.summary.history.clear();
        tellDone();
    });
    return finished(learnt, course);
}

Learnt learnRevised(const Course& course, const judgement::Lesson& start, const judgement::Lesson& now) {
    const auto& [system, options, threads, monitor] = course;
    auto [levels, means] = validateRevision(start, options.seed, threads, monitor);
    const bool keepsWeights = !judgement::hitsOf(levels, start.cases, start.grades)
                                   .beats(judgement::hitsOf(means, start.cases, start.grades));
    for (auto&& [level, mean] : std::views::zip(levels, means)) {
        level = system.scale.fromBest(level);
        mean = system.scale.fromBest(mean);
    }
    Teaching teaching;
    if (!keepsWeights) {
        const judgement::Model model =
            judgement::learn(now.rows, now.cases, now.grades, judgement::Freedom::Combination);
        teaching = {.worst = model.worst, .best = model.best, .spans = model.spans};
        for (const judgement::Row& row : model.rows) {
            teaching.shares.push_back(row.weight);
            teaching.drags.push_back(row.drag);
        }
    }
    return finished({trainEnsemble(system, options, threads, monitor.inner(true), teaching),
                     {0, levels, means, keepsWeights}},
                    course);
}

} // namespace fuzzy::precedents
