#pragma once

#include <QMargins>
#include <QSize>

#include <cstdint>

// The look that the Word and the PDF report share. Lengths are in tenths of a point.
namespace report {

constexpr double unitsPerInch = 720;
constexpr double unitsPerCm = unitsPerInch / 2.54;

constexpr int cellPadding = 30; // left and right
constexpr int rowPadding = 10;  // above and below
constexpr int heavyRule = 15;
constexpr int lightRule = 5;
constexpr int spaceAfterTable = 80;

struct Paper {
    QSize size{5953, 8419}; // A4
    QMargins margins{709, 709, 709, 709};
    int headerMargin = 400;

    constexpr QSize textSize() const { return size.shrunkBy(margins); }
};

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

// A prompt stands for what only the user can write.
enum class ParagraphStyle : std::uint8_t { Body, Item, Numbered, Note, Warning, Prompt };

namespace styles {

constexpr int cellSize = 90;
constexpr int smallCellSize = 75;
constexpr std::uint32_t promptColour = 0xfff2a8;

constexpr TextStyle title{{240, true, true}, 360, 1900, 200, true};
constexpr TextStyle subtitle{{180, false, true}, 280, 0, 2400, true};
constexpr TextStyle byline{{140}, 280, 0, 0, true};
constexpr TextStyle contentsTitle{{160, true, true}, 240, 0, 160, true};
constexpr TextStyle caption{{100, true}, 150, 80, 50, true};
constexpr TextStyle pictureCaption{{100, true}, 150, 20, 80, true};
constexpr TextStyle pictureNote{{90}, 135, 0, 80, true};
constexpr TextStyle running{{90}, 125, 0, 0, true};

constexpr TextStyle heading(int level) {
    return level == 1 ? TextStyle{{150, true, true}, 220, 200, 90}
                      : TextStyle{{120, true, true}, 180, 140, 60};
}

constexpr TextStyle contents(int level) {
    return {{105, level == 1}, 155, level == 1 ? 20 : 0, 0, false, level == 1 ? 0 : 210};
}

constexpr TextStyle cell(int size, bool isBold, bool isCentred) {
    return {{size, isBold}, size * 7 / 5, 0, 0, isCentred};
}

// Chinese is set in 小四, with the first line indented by two characters.
constexpr TextStyle body(bool isChinese) {
    return isChinese ? TextStyle{{120}, 200, 0, 30, false, 0, 240} : TextStyle{{110}, 160, 0, 70};
}

constexpr TextStyle paragraph(ParagraphStyle style, TextStyle body) {
    using enum ParagraphStyle;
    if (style == Note)
        return {{90}, 135, 0, 80};
    if (style == Item || style == Numbered)
        return {body.type, body.line, 0, std::min(body.after, 50), false, 420, -210};
    body.type.isBold = style == Warning;
    return body;
}

} // namespace styles

} // namespace report
