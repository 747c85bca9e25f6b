#include "report/document/box.h"

#include "report/figure/print.h"

#include <QFontMetricsF>
#include <QHash>

#include <algorithm>

namespace report {
namespace {

int keyOf(const Type& type) {
    return 8 * type.size + (type.isBold ? 4 : 0) + (type.isSans ? 2 : 0) + (type.isItalic ? 1 : 0);
}

void draw(QPainter& painter, QPointF at, const Box::Drawing& drawing) {
    const auto& [content, size, greyscale] = drawing;
    if (const auto* photo = std::get_if<Photo>(&content))
        painter.drawImage(QRectF(at, size), photo->image);
    else
        print(painter, {at, size}, *std::get<0>(content),
              {size.width() / unitsPerCm, size.height() / unitsPerCm, 0, greyscale});
}

} // namespace

// Without ligatures a text can be searched for in a PDF, and without kerning it is as wide as in Word.
QFont fontOf(const Type& type) {
    QFont font;
    font.setFamilies(fontFamilies(type.isSans));
    font.setPixelSize(type.size);
    font.setBold(type.isBold);
    font.setItalic(type.isItalic);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setKerning(false);
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

void Box::place(const Box& other, QPointF at) {
    for (const Mark& mark : other.marks)
        marks.append({mark.at + at, mark.content});
    width = std::max(width, at.x() + other.width);
    ascent = std::max(ascent, other.ascent - at.y());
    descent = std::max(descent, other.descent + at.y());
}

void Box::addRule(double left, double right, double y, double thickness) {
    QPainterPath path;
    path.lineTo(right - left, 0);
    marks.append({{left, y}, Stroke{path, thickness}});
}

double advanceOf(QStringView text, const Type& type) {
    return QFontMetricsF(fontOf(type)).horizontalAdvance(text.toString());
}

Box setText(const QString& text, const Type& type) {
    return {advanceOf(text, type), 0.72 * type.size, 0.22 * type.size, {{{}, Box::Text{text, type}}}};
}

void paint(QPainter& painter, const Box& box) {
    QHash<int, QFont> fonts;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::black);
    for (const auto& [at, content] : box.marks) {
        if (const auto* text = std::get_if<Box::Text>(&content)) {
            if (!fonts.contains(keyOf(text->type)))
                fonts.insert(keyOf(text->type), fontOf(text->type));
            painter.setFont(fonts.value(keyOf(text->type)));
            painter.drawText(at, text->text);
        } else if (const auto* stroke = std::get_if<Box::Stroke>(&content)) {
            painter.strokePath(stroke->path.translated(at),
                               QPen(Qt::black, stroke->width, Qt::SolidLine, Qt::FlatCap));
        } else if (const auto* shade = std::get_if<Box::Shade>(&content)) {
            painter.fillRect(QRectF(at, shade->size), QColor(shade->colour));
        } else {
            draw(painter, at, std::get<Box::Drawing>(content));
        }
    }
}

} // namespace report
