#include "model/settings/grading_settings.h"

#include "model/grading/checks/cross_check.h"
#include "model/settings/kinds.h"

namespace model {
namespace {

using Options = fuzzy::MethodOptions;
using Make = SettingKinds<Options>;
using enum Topic;

QString methodName(fuzzy::Method method) {
    if (const CrossCheck* check = statedCheck(method))
        return check->words({}).name;
    return method == fuzzy::Method::Stable ? Tr::tr("Monotone BP network (recommended)")
                                           : Tr::tr("Classic fuzzy BP network");
}

QList<Setting<Options>> publishedSettings() {
    return {
        {"hidden", Network, Tr::tr("Hidden units"), layersHint(),
         [](const Options& all) { return sizesText(all.published); },
         [](Options& all, const QString& text) { return setLayers(all.published, text, {}); }},
        {"activation", Network, Tr::tr("Activations"), layersHint(),
         [](const Options& all) { return activationsText(all.published); },
         [](Options& all, const QString& text) { return setLayers(all.published, {}, text); }},
        Make::choice<neural::Algorithm>("trainer", Training, Tr::tr("Trainer"), describe,
                                        [](auto& all) -> auto& { return all.published.training.algorithm; }),
        Make::number("rate", Training, Tr::tr("Learning rate"), 1e-9, limits::rate,
                     [](auto& all) -> auto& { return all.published.training.rate; }),
        Make::number("momentum", Training, Tr::tr("Momentum"), 0.0, limits::momentum,
                     [](auto& all) -> auto& { return all.published.training.momentum; }),
        Make::number("goal", Training, Tr::tr("Error goal"), 0.0, 1.0,
                     [](auto& all) -> auto& { return all.published.training.goalMse; }),
        Make::number("epochs", Training, Tr::tr("Most epochs"), 1, limits::epochs,
                     [](auto& all) -> auto& { return all.published.training.maxEpochs; })};
}

} // namespace

template <>
QList<Setting<Options>> settingsOf() {
    QList settings{Make::choice("method", Task, Tr::tr("Method"), methodName,
                                [](auto& all) -> auto& { return all.method; }),
                   Make::number("steps", Task, Tr::tr("Steps c"), 1, limits::steps,
                                [](auto& all) -> auto& { return all.steps; }),
                   Make::number<std::uint32_t>("seed", Task, Tr::tr("Seed"), 0, limits::seed,
                                               [](auto& all) -> auto& { return all.seed; })};
    for (const Setting<Options>& setting : publishedSettings())
        settings << Make::when([](const Options& all) { return all.method == fuzzy::Method::Published; },
                               setting);
    return settings;
}

} // namespace model
