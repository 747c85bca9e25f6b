#pragma once

#include "fuzzy/networks/method.h"
#include "fuzzy/standards/standard_row.h"
#include "neural/fitting/fit.h"

#include <QString>

#include <array>

// The fixed, untranslated names of choices, as the command line, JSON and project files spell them.
namespace model {

template <class Enum>
struct Key {
    const char* name;
    Enum value;
};

constexpr auto keys(fuzzy::Method /*tag*/) {
    using enum fuzzy::Method;
    return std::to_array<Key<fuzzy::Method>>({{"stable", Stable},
                                              {"published", Published},
                                              {"weighted", Weighted},
                                              {"fuzzy", Fuzzy},
                                              {"grey", Grey},
                                              {"matter-element", MatterElement},
                                              {"topsis", Topsis}});
}

constexpr auto keys(fuzzy::BestEnd /*tag*/) {
    using enum fuzzy::BestEnd;
    return std::to_array<Key<fuzzy::BestEnd>>({{"first", First}, {"last", Last}});
}

constexpr auto keys(fuzzy::PlainNumbers /*tag*/) {
    using enum fuzzy::PlainNumbers;
    return std::to_array<Key<fuzzy::PlainNumbers>>({{"typical", Typical}, {"limits", Limits}});
}

constexpr auto keys(neural::Activation /*tag*/) {
    using enum neural::Activation;
    return std::to_array<Key<neural::Activation>>(
        {{"logsig", Logsig}, {"tansig", Tansig}, {"purelin", Purelin}});
}

// Of two names for one value, the first is written and the second is MATLAB's.
constexpr auto keys(neural::Algorithm /*tag*/) {
    using enum neural::Algorithm;
    return std::to_array<Key<neural::Algorithm>>({{"auto", Auto},
                                                  {"sgd", SampleDescent},
                                                  {"gd", BatchDescent},
                                                  {"online", SampleMomentum},
                                                  {"gdm", BatchMomentum},
                                                  {"gda", AdaptiveDescent},
                                                  {"gdx", AdaptiveMomentum},
                                                  {"rprop", Rprop},
                                                  {"scg", ScaledConjugateGradient},
                                                  {"lbfgs", Lbfgs},
                                                  {"lm", LevenbergMarquardt},
                                                  {"br", BayesianRegularisation},
                                                  {"traingd", BatchDescent},
                                                  {"traingdm", BatchMomentum},
                                                  {"traingda", AdaptiveDescent},
                                                  {"traingdx", AdaptiveMomentum},
                                                  {"trainrp", Rprop},
                                                  {"trainscg", ScaledConjugateGradient},
                                                  {"trainbfg", Lbfgs},
                                                  {"trainlm", LevenbergMarquardt},
                                                  {"trainbr", BayesianRegularisation}});
}

constexpr auto keys(neural::Start /*tag*/) {
    using enum neural::Start;
    return std::to_array<Key<neural::Start>>({{"nguyen-widrow", NguyenWidrow},
                                              {"random", Random},
                                              {"ga", Genetic},
                                              {"pso", ParticleSwarm},
                                              {"abc", BeeColony},
                                              {"initnw", NguyenWidrow},
                                              {"rands", Random}});
}

constexpr auto keys(neural::StopReason /*tag*/) {
    using enum neural::StopReason;
    return std::to_array<Key<neural::StopReason>>({{"goal", Goal},
                                                   {"epochs", Epochs},
                                                   {"stalled", Stalled},
                                                   {"diverged", Diverged},
                                                   {"cancelled", Cancelled},
                                                   {"validation", Validation}});
}

template <class Enum>
QString keyOf(Enum value) {
    for (const Key<Enum>& key : keys(Enum{})) {
        if (key.value == value)
            return key.name;
    }
    return {};
}

// Each once, in the order in which they are offered.
template <class Enum>
std::vector<Enum> choicesOf() {
    std::vector<Enum> values;
    for (const Key<Enum>& key : keys(Enum{})) {
        if (keyOf(key.value) == QLatin1String(key.name))
            values.push_back(key.value);
    }
    return values;
}

template <class Enum>
std::optional<Enum> fromKey(const QString& name) {
    for (const Key<Enum>& key : keys(Enum{})) {
        if (name == QLatin1String(key.name))
            return key.value;
    }
    return std::nullopt;
}

} // namespace model
