#pragma once

#include "model/grading/scheme.h"

namespace model {

// A method that is no network has one too, with nothing in it.
struct Trained {
    fuzzy::Method method = fuzzy::Method::Stable;
    fuzzy::Ensemble ensemble;
    QByteArray inputsHash;
    double seconds = 0;
    std::optional<fuzzy::precedents::Learning> learning; // if there were precedents

    bool followsPrecedents() const { return learning && !learning->keepsWeights; }
    bool followsCards() const { return !ensemble.empty() && !ensemble.front().teaching.criteria.empty(); }
    // Whether it gives the weighted mean of the levels.
    bool followsWeights() const {
        return method == fuzzy::Method::Weighted ||
               (method == fuzzy::Method::Stable && !followsPrecedents() && !followsCards());
    }
};

enum class NetworkState : std::uint8_t {
    None,
    Stale,      // what it learnt from has changed since
    Unfinished, // current, but training was stopped or diverged
    Current,
};

constexpr bool canGrade(NetworkState state) {
    return state == NetworkState::Current || state == NetworkState::Unfinished;
}

// The scheme must be ready, and the method a network. With `threads` 0 it uses every core.
std::shared_ptr<const Trained> train(const GradingStudy& study, const Scheme& scheme, int threads = 0,
                                     const neural::TrainingMonitor& monitor = {});

bool isUnfinished(const Trained& trained);
NetworkState networkState(const GradingStudy& study, const Scheme& scheme,
                          const std::shared_ptr<const Trained>& network);

// What the objects are graded with; null if the network cannot.
std::shared_ptr<const Trained> gradingNetwork(const GradingStudy& study, const Scheme& scheme,
                                              const std::shared_ptr<const Trained>& network);

// Covers all that a network learns from and nothing else: no names, no objects, and vetoes only through
// precedents. Project files store it, so a change to it needs a migration. The scheme must be ready.
QByteArray inputsHash(const GradingStudy& study, const Scheme& scheme);
// The part of that which comes from the precedents.
QByteArray precedentBytes(const GradingStudy& study, const Scheme& scheme);

} // namespace model
