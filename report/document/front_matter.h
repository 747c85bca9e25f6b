#pragma once

#include "report/document/layout.h"

// What surrounds the text of a report.
namespace report {

// The cover and the contents. The pieces must know their pages.
QList<Box> frontPages(const Report& report, const QList<Piece>& pieces, int depth);
void addHeaderAndFooter(Box& page, const Report& report, int number);

} // namespace report
