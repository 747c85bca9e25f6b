#pragma once

#include "report/document/box.h"
#include "report/document/fit_table.h"

#include <optional>

// A report on its pages.
namespace report {

struct FittedPicture {
    Picture picture;
    QSizeF size;
};

// A block as it is printed.
struct Piece {
    std::variant<Heading, Paragraph, Equation, FittedTable, FittedPicture> content;
    bool keepsWithNext = false;
    int page = 0;   // the number of that on which it starts
    double top = 0; // from the top of that page
};

struct Layout {
    QList<Piece> pieces; // a picture may have moved down, to fill a page
    QList<Box> pages;
    QSize pageSize;
    int contentsDepth = 2; // 1 if the sections would not fit on its page
    int frontPages = 0;    // the cover and the contents come first, and have no numbers
};

// Nothing if it was cancelled.
std::optional<Layout> layOut(const Report& report, const base::Progress& progress);

} // namespace report
