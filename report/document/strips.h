#pragma once

#include "report/document/layout.h"

namespace report {

// A line of text, or anything else that a page cannot end within. Its origin is at the top.
struct Strip {
    Box box;
    double before = 0; // between two strips the greater space counts
    double after = 0;
    bool keepsWithNext = false;
    std::shared_ptr<const Box> repeated; // goes above it at the top of a page
};

QList<Strip> stripsOf(const QList<Paragraph::Run>& runs, const TextStyle& style, double width);
QList<Strip> stripsOf(const Piece& piece, const Report& report);

// "2.1  Weights"
QString numbered(const Heading& heading);

} // namespace report
