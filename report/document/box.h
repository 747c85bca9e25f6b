#pragma once

#include "report/document/blocks.h"

#include <QFont>
#include <QPainterPath>

class QPainter;

// Typeset matter: marks at their places, which any thread can paint.
namespace report {

struct Box {
    struct Text {
        QString text; // on the baseline
        Type type;
    };
    struct Stroke {
        QPainterPath path;
        double width = 0;
    };
    struct Drawing {
        Picture::Content content;
        QSizeF size;
        bool greyscale = false;
    };
    struct Shade {
        QSizeF size;
        QRgb colour = 0;
    };
    struct Mark { // NOLINT(bugprone-exception-escape): a QPainterPath is copied where it would be moved
        QPointF at;
        std::variant<Text, Stroke, Drawing, Shade> content;
    };

    double width = 0;
    double ascent = 0; // above and below the origin, which is at the left
    double descent = 0;
    QList<Mark> marks;

    // Puts the other's origin at a point, and grows to hold it.
    void place(const Box& other, QPointF at);
    void append(const Box& other) { place(other, {width, 0}); }
    void addRule(double left, double right, double y, double thickness);
};

QFont fontOf(const Type& type);
double advanceOf(QStringView text, const Type& type);
Box setText(const QString& text, const Type& type);
Box setFormula(const Formula& formula, int size);

// The pieces of a text between which a line may end.
QList<QStringView> unbreakablePieces(const QString& text);
// A box for each line, as wide as `width`, with its origin at the top. A piece too long for a line is cut.
QList<Box> setLines(const QList<Paragraph::Run>& runs, const TextStyle& style, double width);

void paint(QPainter& painter, const Box& box);

} // namespace report
