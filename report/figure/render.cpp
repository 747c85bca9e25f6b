#include "report/figure/render.h"

namespace report {
namespace {

constexpr double titleHeight = 24;
constexpr double subtitleHeight = 18;

// Without titles, as under a report's caption, a figure fills its page.
QMarginsF marginsOf(const Figure& figure) {
    const double heading =
        (figure.title.isEmpty() ? 0 : titleHeight) + (figure.subtitle.isEmpty() ? 0 : subtitleHeight);
    return heading > 0 ? QMarginsF(16, 22 + heading, 16, 16) : QMarginsF(6, 8, 6, 4);
}

} // namespace

void render(QPainter& painter, const QRectF& page, const Figure& figure, const Theme& theme) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(page, theme.background);
    const Canvas canvas{painter, theme};
    const QRectF area = page - marginsOf(figure);
    const QRectF title(area.left(), page.top() + 12, area.width(), figure.title.isEmpty() ? 0 : titleHeight);
    canvas.text(title, Qt::AlignLeft, figure.title, figureFont(15, true), theme.text);
    canvas.text({title.bottomLeft(), QSizeF(title.width(), subtitleHeight)}, Qt::AlignLeft, figure.subtitle,
                figureFont(12), theme.muted);
    std::visit([&](const auto& content) { draw(canvas, area, content); }, figure.content);
}

double leastHeight(const Figure& figure, double width) {
    const QMarginsF margins = marginsOf(figure);
    double height = 110;
    if (const auto* ranking = std::get_if<Ranking>(&figure.content))
        height = leastHeight(*ranking);
    else if (const auto* bars = std::get_if<Bars>(&figure.content))
        height = leastHeight(*bars);
    else if (const auto* tree = std::get_if<Tree>(&figure.content))
        height = leastHeight(*tree);
    else if (const auto* map = std::get_if<HeatMap>(&figure.content))
        height = leastHeight(*map, width - margins.left() - margins.right());
    return margins.top() + height + margins.bottom();
}

int rowCount(const Figure& figure) {
    if (const auto* ranking = std::get_if<Ranking>(&figure.content))
        return static_cast<int>(ranking->items.size());
    const auto* map = std::get_if<HeatMap>(&figure.content);
    return map ? static_cast<int>(map->rows.size()) : 0;
}

QRectF rowBox(const QRectF& page, const Figure& figure, int row) {
    if (const auto* ranking = std::get_if<Ranking>(&figure.content))
        return itemBox(page - marginsOf(figure), *ranking, row);
    return itemBox(page - marginsOf(figure), std::get<HeatMap>(figure.content), row);
}

int* selectedRow(Figure& figure) {
    if (auto* ranking = std::get_if<Ranking>(&figure.content))
        return &ranking->selected;
    auto* map = std::get_if<HeatMap>(&figure.content);
    return map ? &map->selected : nullptr;
}

} // namespace report
