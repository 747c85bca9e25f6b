#include "model/text/layer_text.h"

#include "model/keys.h"
#include "model/limits.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "model/training.h"

namespace model {

bool setLayers(fuzzy::PublishedOptions& options, const QString& sizes, const QString& activations) {
    const auto partsOf = [](const QString& text) { return nameKey(text).split(u',', Qt::SkipEmptyParts); };
    fuzzy::PublishedOptions changed = options;
    std::vector<neural::Layer>& hidden = changed.hidden;
    if (const QStringList parts = partsOf(sizes); !parts.isEmpty()) {
        hidden.resize(parts.size(), hidden.back());
        for (int layer = 0; layer < parts.size(); ++layer)
            hidden[layer].units = parts[layer].toInt();
    }
    QStringList names = partsOf(activations);
    if (names.size() == 1)
        names = QStringList(std::ssize(hidden), names.front());
    if (!names.isEmpty() && names.size() != std::ssize(hidden) && names.size() != std::ssize(hidden) + 1)
        return false;
    for (int layer = 0; layer < names.size(); ++layer) {
        const auto activation = fromKey<neural::Activation>(names[layer]);
        if (!activation)
            return false;
        (layer < std::ssize(hidden) ? hidden[layer].activation : changed.output) = *activation;
    }
    if (!areValid({.published = changed}))
        return false;
    options = changed;
    return true;
}

QString layersHint() {
    return Tr::tr("Give up to %1 hidden layers of 1 to %2 units, such as 4,9, and for each layer one of "
                  "logsig, tansig and purelin.")
        .arg(limits::hiddenLayers)
        .arg(limits::hiddenUnits);
}

QString sizesText(const fuzzy::PublishedOptions& options) {
    QStringList sizes;
    for (const neural::Layer& layer : options.hidden)
        sizes << QString::number(layer.units);
    return sizes.join(", ");
}

QString activationsText(const fuzzy::PublishedOptions& options) {
    QStringList names;
    for (const neural::Layer& layer : options.hidden)
        names << keyOf(layer.activation);
    return (names << keyOf(options.output)).join(", ");
}

} // namespace model
