#include "options/weight_settings.h"

#include "io/import/words/names.h"
#include "model/grading/keys.h"
#include "model/text/number.h"
#include "model/tr.h"
#include "model/weighting/data_weights.h"

namespace app {
namespace {

using Source = std::variant<model::Basis, fuzzy::DataFormula>;

std::vector<model::Key<Source>> sourceKeys() {
    std::vector<model::Key<Source>> all;
    const auto add = [&](const auto& key) { all.push_back({key.name, key.value}); };
    std::ranges::for_each(keys(model::Basis{}), add);
    std::ranges::for_each(keys(fuzzy::DataFormula{}), add);
    return all;
}

Outcome<> applyClassWeights(const QString& text, model::Weighting& weighting) {
    if (!text.isEmpty() && weighting.basis != model::Basis::Importance)
        return badUsage(Tr::tr("--class-weights needs importance classes."));
    const QStringList parts = text.split(u',');
    for (int rank = 0; !text.isEmpty() && rank < 3; ++rank) {
        weighting.classWeights[rank] = model::parseBareNumber(parts.value(rank)).value_or(-1);
        if (parts.size() != 3 || weighting.classWeights[rank] < 0 || weighting.classWeights[rank] > 1000)
            return badUsage(Tr::tr("--class-weights takes three numbers, such as 3,2,1."));
    }
    return {};
}

Outcome<> applyVetoes(const QStringList& names, model::GradingStudy& study) {
    for (const QString& name : names) {
        const auto match = io::IndicatorFinder(study).find(name);
        if (!match || !study.indicators.at(match->indicator).measured)
            return badUsage(Tr::tr("Nothing in the study is called “%1”.").arg(name));
        study.indicators[match->indicator].veto = true;
    }
    return {};
}

} // namespace

void declareWeights(Options& options, WeightSettings& settings) {
    options.choice("--weights", settings.weights, sourceKeys(),
                   Tr::tr("Where the weights come from (default: the tables)"));
    options.choice("--blend", settings.blend,
                   Tr::tr("Blend the weights with ones computed from the objects"));
    options.number("--blend-share", settings.blendShare, 0.0, 1.0,
                   Tr::tr("Share of the computed weights (default: 0.5)"));
    options.text("--class-weights", settings.classWeights, "N,N,N",
                 Tr::tr("Weights of the importance classes (default: 3,2,1)"));
    options.choice("--ahp", settings.ahp,
                   Tr::tr("How a matrix of comparisons gives weights (default: eigenvector)"));
    options.texts("--veto", settings.vetoes, "NAME", Tr::tr("Make an indicator a veto"));
    options.choice("--pool", settings.pooling, Tr::tr("How the experts' scores are pooled (default: mean)"));
    options.choice("--operator", settings.fuzzyOperator,
                   Tr::tr("Of fuzzy comprehensive evaluation (default: product-sum)"));
}

Outcome<> applyWeights(const WeightSettings& settings, Input& input) {
    model::GradingStudy& study = input.study();
    model::Weighting& weighting = study.weighting;
    weighting.ahp = settings.ahp.value_or(weighting.ahp);
    study.pooling = settings.pooling.value_or(study.pooling);
    study.fuzzyOperator = settings.fuzzyOperator.value_or(study.fuzzyOperator);

    std::optional<fuzzy::DataFormula> formula = settings.blend;
    if (settings.weights && std::holds_alternative<model::Basis>(*settings.weights)) {
        weighting.basis = std::get<model::Basis>(*settings.weights);
        weighting.formula.reset();
    } else if (settings.weights) {
        if (settings.blend || settings.blendShare)
            return badUsage(Tr::tr("A blend needs judged weights and --blend."));
        formula = std::get<fuzzy::DataFormula>(*settings.weights);
    }
    if (settings.blendShare && !formula && !weighting.formula)
        return badUsage(Tr::tr("A blend needs judged weights and --blend."));
    weighting.dataShare = settings.blendShare.value_or(settings.blend ? model::Weighting().dataShare
                                                       : formula      ? 1
                                                                      : weighting.dataShare);

    return applyClassWeights(settings.classWeights, weighting)
        .and_then([&] { return applyVetoes(settings.vetoes, study); })
        .and_then([&] {
            return formula ? computeDataWeights(study, *formula).transform_error([&](const auto& problems) {
                return input.failure(problems);
            })
                           : Outcome<>();
        });
}

} // namespace app
