#pragma once

#include "report/document/blocks.h"

#include <QSizeF>

// The look that the Word and the PDF report share. Lengths are in tenths of a point.
namespace report {

constexpr double unitsPerInch = 720;
constexpr double unitsPerCm = unitsPerInch / 2.54;
constexpr int pageMargin = 709;
constexpr int headerMargin = 400;
constexpr int cellPadding = 30; // left and right
constexpr int rowPadding = 10;  // above and below
constexpr int heavyRule = 15;
constexpr int lightRule = 5;
constexpr int spaceAfterTable = 100;

// A4
constexpr QSize pageSize(bool isTurned) {
    return isTurned ? QSize(8419, 5953) : QSize(5953, 8419);
}

constexpr QSize textSize(bool isTurned) {
    return pageSize(isTurned) - QSize(2 * pageMargin, 2 * pageMargin);
}

struct Type {
    int size = 105;
    bool isBold = false;
    bool isSans = false;
    bool isItalic = false;
};

struct TextStyle {
    Type type;
    int line = 0; // from one baseline to the next
    int before = 0;
    int after = 0;
    bool isCentred = false;
    int indent = 0;
    int firstIndent = 0; // added for the first line
};

namespace styles {

constexpr int cellSize = 90;
constexpr int smallCellSize = 75;

constexpr TextStyle title{{240, true, true}, 360, 1900, 200, true};
constexpr TextStyle subtitle{{180, false, true}, 280, 0, 2400, true};
constexpr TextStyle byline{{140}, 280, 0, 0, true};
constexpr TextStyle contentsTitle{{160, true, true}, 240, 0, 160, true};
constexpr TextStyle caption{{100, true}, 150, 80, 50, true};
constexpr TextStyle pictureCaption{{100, true}, 150, 20, 50, true};
constexpr TextStyle running{{90}, 125, 0, 0, true};

constexpr TextStyle heading(int level) {
    return level == 1 ? TextStyle{{150, true, true}, 220, 200, 90}
                      : TextStyle{{120, true, true}, 180, 140, 60};
}

constexpr TextStyle contents(int level) {
    return {{105, level == 1}, 160, level == 1 ? 30 : 0, 0, false, level == 1 ? 0 : 210};
}

constexpr TextStyle cell(int size, bool isBold, bool isCentred) {
    return {{size, isBold}, size * 7 / 5, 0, 0, isCentred};
}

// Chinese is set in 小四, with the first line indented by two characters.
constexpr TextStyle paragraph(Paragraph::Style style, bool isChinese) {
    const Type body{isChinese ? 120 : 110, style == Paragraph::Style::Warning};
    const int line = isChinese ? 200 : 155;
    if (style == Paragraph::Style::Note)
        return {{90}, 130, 0, 70, true};
    if (style == Paragraph::Style::Item)
        return {body, line, 0, isChinese ? 30 : 50, false, 420, -180};
    return {body, line, 0, isChinese ? 30 : 70, false, 0, isChinese ? 240 : 0};
}

} // namespace styles

} // namespace report
