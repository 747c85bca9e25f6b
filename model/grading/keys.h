#pragma once

#include "model/grading/study.h"
#include "model/keys.h"

// More fixed names of choices. Those of another namespace's enums are declared there, to be found by
// argument.
namespace fuzzy {

constexpr auto keys(DataFormula /*tag*/) {
    using enum DataFormula;
    return std::to_array<model::Key<DataFormula>>(
        {{"entropy", Entropy}, {"critic", Critic}, {"cv", Variation}});
}

constexpr auto keys(AhpMethod /*tag*/) {
    using enum AhpMethod;
    return std::to_array<model::Key<AhpMethod>>({{"eigenvector", Eigenvector},
                                                 {"geometric-mean", GeometricMean},
                                                 {"column-sums", ColumnSums},
                                                 {"fuzzy", Fuzzy}});
}

constexpr auto keys(Form /*tag*/) {
    using enum Form;
    return std::to_array<model::Key<Form>>({{"typical", Typical},
                                            {"ranges", Ranges},
                                            {"limits", Limits},
                                            {"two-sided", TwoSided},
                                            {"ratings", Ratings}});
}

constexpr auto keys(Operator /*tag*/) {
    using enum Operator;
    return std::to_array<model::Key<Operator>>({{"product-sum", ProductSum},
                                                {"min-max", MinMax},
                                                {"product-max", ProductMax},
                                                {"min-sum", MinBoundedSum}});
}

} // namespace fuzzy

namespace model {

constexpr auto keys(Basis /*tag*/) {
    using enum Basis;
    return std::to_array<Key<Basis>>(
        {{"typed", Typed}, {"equal", Equal}, {"importance", Importance}, {"ahp", Ahp}});
}

constexpr auto keys(Derivation /*tag*/) {
    using enum Derivation;
    return std::to_array<Key<Derivation>>({{"precedents", Precedents},
                                           {"quantiles", Quantiles},
                                           {"natural-breaks", NaturalBreaks},
                                           {"mean-sd", MeanSd}});
}

constexpr auto keys(GradedOn /*tag*/) {
    using enum GradedOn;
    return std::to_array<Key<GradedOn>>(
        {{"value", Value}, {"ratio", Ratio}, {"deviation", Deviation}, {"change", Change}});
}

constexpr auto keys(Pooling /*tag*/) {
    using enum Pooling;
    return std::to_array<Key<Pooling>>({{"mean", Mean}, {"median", Median}, {"trimmed", TrimmedMean}});
}

} // namespace model
