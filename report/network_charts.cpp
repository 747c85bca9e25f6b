#include "report/network_charts.h"

#include "model/keys.h"
#include "model/tr.h"

namespace report {

Figure errorChart(const std::vector<neural::EpochError>& history, double goalMse) {
    const auto count = static_cast<int>(history.size());
    const auto curve = [&](double neural::EpochError::* error) {
        return thinned(count, [&](int epoch) { return QPointF(epoch, history[epoch].*error); });
    };
    Plot plot{
        .xTitle = Tr::tr("Epoch"), .yTitle = Tr::tr("Mean squared error"), .wholeX = true, .logY = true};
    plot.series.append(
        {Tr::tr("Learning set"), Plot::Style::Line, 0, curve(&neural::EpochError::learningMse)});
    if (count > 0 && history.front().checkMse > 0)
        plot.series.append(
            {Tr::tr("Check set"), Plot::Style::Dashed, 1, curve(&neural::EpochError::checkMse)});
    if (goalMse > 0)
        plot.series.append(
            {Tr::tr("Goal"), Plot::Style::Dashed, 2, {{0, goalMse}, {std::max(1.0, count - 1.0), goalMse}}});
    return {Tr::tr("Training error"), Tr::tr("Of the first network, on scaled values"), plot};
}

Figure networkChart(NetworkDiagram diagram, const neural::Shape& shape, const QString& output) {
    QStringList sizes{QString::number(shape.inputs)};
    for (const neural::Layer& layer : shape.layers) {
        const QString caption = &layer == &shape.layers.back() ? output : Tr::tr("Hidden");
        diagram.layers.append({Tr::tr("%1 (%2)").arg(caption, model::keyOf(layer.activation)), layer.units});
        sizes << QString::number(layer.units);
    }
    return {Tr::tr("BP network %1").arg(sizes.join(u'-')),
            Tr::tr("%n weight(s)", nullptr, shape.weightCount()), diagram};
}

} // namespace report
