#pragma once

#include "neural/trainers/objective.h"
#include "neural/training.h"

#include <memory>

namespace neural {

// A trainer supplies only its step; train() owns stopping, the best weights and the history.
class Trainer {
public:
    virtual ~Trainer() = default;

    // One epoch. Returns the error at the new weights, or nothing if no step lowers it.
    virtual std::optional<double> step(Vector& weights) = 0;
};

std::unique_ptr<Trainer> makeSampleMomentum(Objective& objective, const TrainingOptions& options,
                                            Random& random);
std::unique_ptr<Trainer> makeBatchMomentum(Objective& objective, const TrainingOptions& options);
std::unique_ptr<Trainer> makeLbfgs(Objective& objective);
std::unique_ptr<Trainer> makeLevenbergMarquardt(Objective& objective);

} // namespace neural
