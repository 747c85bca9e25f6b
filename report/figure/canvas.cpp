#include "report/figure/canvas.h"

#include <QGuiApplication>

#include <cmath>

namespace report {

QColor Theme::tint(const QColor& colour) const {
    constexpr float strength = 0.3F;
    return QColor::fromRgbF(std::lerp(background.redF(), colour.redF(), strength),
                            std::lerp(background.greenF(), colour.greenF(), strength),
                            std::lerp(background.blueF(), colour.blueF(), strength));
}

QFont figureFont(int pixels, bool bold) {
    QFont font;
    // These Chinese faces stay searchable in a PDF.
    font.setFamilies({QFontInfo(QGuiApplication::font()).family(), "Microsoft YaHei", "PingFang SC",
                      "WenQuanYi Micro Hei"});
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double textWidth(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text)) + 1;
}

void Canvas::text(const QRectF& box, Qt::Alignment alignment, const QString& text, const QFont& font,
                  const QColor& colour) const {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box,
                     static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

void Canvas::dot(QPointF centre, double radius, const QColor& fill) const {
    painter.setPen(QPen(theme.text, 1));
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace report
