#include "report/figure/canvas.h"

#include <QTextBoundaryFinder>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace report {

Theme Theme::greyscale() {
    return {Qt::white, Qt::black, 0x404040, 0xd9d9d9, {0x262626, 0x8c8c8c, 0xcccccc}, true};
}

QColor Theme::ink(int index) const {
    // Middle tones, which stand out on both light and dark.
    constexpr std::array<QRgb, 9> colours{0x009e73, 0xcc79a7, 0xe6a800, 0x56b4e9, 0x8e5bc4,
                                          0x9c6b3f, 0x8aa82b, 0xe0445c, 0x1aa7b0};
    constexpr std::array<QRgb, 3> greys{0xf4f4f4, 0x585858, 0xacacac};
    const auto place = static_cast<std::size_t>(index) % (inks.size() + colours.size());
    if (place < inks.size())
        return inks.at(place);
    return isGreyscale ? greys.at(place % greys.size()) : colours.at(place - inks.size());
}

QColor Theme::gradeColour(const Bands& bands, int grade) const {
    // Blue and red would print as the same grey, so here the worse grade is the darker.
    const int grey = qRound(std::lerp(-10, 265, bands.merit(grade)));
    return isGreyscale ? QColor(grey, grey, grey) : bands.colours[grade - 1];
}

QColor Theme::tint(const QColor& colour, float strength) const {
    return QColor::fromRgbF(std::lerp(background.redF(), colour.redF(), strength),
                            std::lerp(background.greenF(), colour.greenF(), strength),
                            std::lerp(background.blueF(), colour.blueF(), strength));
}

// These Chinese faces stay searchable in a PDF. DejaVu comes before WenQuanYi, whose ℃ and Ⅴ are blank.
QStringList fontFamilies(bool isSans) {
    if (isSans)
        return {"Arial",       "Liberation Sans", "Microsoft YaHei",
                "PingFang SC", "DejaVu Sans",     "WenQuanYi Micro Hei"};
    return {"Times New Roman", "Liberation Serif", "SimSun",
            "Songti SC",       "DejaVu Serif",     "WenQuanYi Micro Hei"};
}

QFont figureFont(int pixels, bool bold) {
    QFont font;
    font.setFamilies(fontFamilies(true));
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping); // a ligature could not be searched for
    return font;
}

double textWidth(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text)) + 1;
}

double widest(const QStringList& texts, const QFont& font) {
    double width = 0;
    for (const QString& text : texts)
        width = std::max(width, textWidth(text, font));
    return width;
}

QStringList halves(const QString& text, const QFont& font) {
    const QFontMetricsF metrics(font);
    const double whole = metrics.horizontalAdvance(text);
    QStringList best{text};
    double least = whole;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Line, text.left(200));
    for (qsizetype at = finder.toNextBoundary(); at > 0 && at < text.size(); at = finder.toNextBoundary()) {
        const double first = metrics.horizontalAdvance(text.left(at));
        if (std::max(first, whole - first) < least) {
            least = std::max(first, whole - first);
            best = {text.left(at).trimmed(), text.mid(at)};
        }
    }
    return best;
}

double roundStep(double rough) {
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

void Canvas::text(const QRectF& box, Qt::Alignment alignment, const QString& text, const QFont& font,
                  const QColor& colour) const {
    QFont fitting = font;
    QStringList lines{text};
    const int leastSize = std::max(8, font.pixelSize() * 3 / 4);
    while (widest(lines, fitting) > box.width() + 1) {
        lines = box.height() >= 2.05 * fitting.pixelSize() ? halves(text, fitting) : QStringList{text};
        if (widest(lines, fitting) <= box.width() + 1 || fitting.pixelSize() <= leastSize)
            break;
        fitting.setPixelSize(fitting.pixelSize() - 1);
        lines = {text};
    }
    painter.setFont(fitting);
    painter.setPen(colour);
    const double step = 1.08 * fitting.pixelSize();
    QRectF place = box.translated(0, lines.size() > 1 ? -step / 2 : 0);
    for (const QString& line : lines) {
        painter.drawText(
            place, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
            QFontMetricsF(fitting).elidedText(line, Qt::ElideRight, box.width() + 1));
        place.translate(0, step);
    }
}

void Canvas::dot(QPointF centre, double radius, const QColor& fill) const {
    painter.setPen(QPen(theme.text, 1));
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

void Canvas::marker(QPointF centre, double radius, int ink) const {
    // The corners of a regular polygon, and the angle of the first in turns. None make a circle.
    constexpr std::array<std::pair<int, double>, 5> shapes{{{0, 0}, {4, 0.125}, {3, 0}, {4, 0}, {3, 0.5}}};
    const auto [corners, turn] = shapes.at(static_cast<std::size_t>(ink) % shapes.size());
    QColor fill = theme.ink(ink);
    const bool isCrowded = radius < 3;
    fill.setAlphaF(isCrowded ? 0.55F : 1);
    painter.setPen(isCrowded ? QPen(Qt::NoPen)
                             : QPen(theme.isGreyscale ? theme.text : theme.background, 0.8));
    painter.setBrush(fill);
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (turn + static_cast<double>(corner) / corners);
        outline << centre + 1.3 * radius * QPointF(std::sin(angle), -std::cos(angle));
    }
    if (outline.isEmpty())
        painter.drawEllipse(centre, radius, radius);
    else
        painter.drawPolygon(outline);
}

void Canvas::sideways(const QRectF& box, const QString& title) const {
    painter.save();
    painter.translate(box.bottomLeft());
    painter.rotate(-90);
    text({QPointF(), box.size().transposed()}, Qt::AlignHCenter, title, figureFont(12), theme.muted);
    painter.restore();
}

void Canvas::highlight(const QRectF& row) const {
    QColor colour = theme.ink(0);
    colour.setAlphaF(0.13F);
    painter.fillRect(row.adjusted(-6, 0, 6, 0), colour);
}

} // namespace report
