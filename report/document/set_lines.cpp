#include "report/document/box.h"

#include <QMap>
#include <QTextBoundaryFinder>
#include <QTextLayout>

namespace report {
namespace {

// A paragraph as QTextLayout sees it: in place of each formula, a letter that is spaced out to its width.
struct Matter {
    static constexpr QChar standIn = u'x';

    QString text;
    QMap<int, Box> formulas; // by their place in the text
    Type type;

    void add(const QString& words) { text += words; }
    void add(const Label& label) { text += label.text(); }
    void add(const Formula& formula) {
        formulas.insert(static_cast<int>(text.size()), setFormula(formula, type.size));
        text += standIn;
    }

    QList<QTextLayout::FormatRange> formats() const {
        QList<QTextLayout::FormatRange> ranges;
        for (const auto& [place, formula] : formulas.asKeyValueRange()) {
            QTextCharFormat spaced;
            spaced.setFontLetterSpacingType(QFont::AbsoluteSpacing);
            spaced.setFontLetterSpacing(formula.width - advanceOf(QString(standIn), type));
            ranges.append({place, 1, spaced});
        }
        return ranges;
    }

    // Without the spaces at its end.
    Box part(int from, int to) const {
        while (to > from && (text[to - 1] == u' ' || text[to - 1] == QChar::LineSeparator))
            --to;
        Box box;
        const auto addTextUpTo = [&](int end) {
            if (from < end)
                box.append(setText(text.mid(from, end - from), type));
            from = end + 1;
        };
        for (auto next = formulas.lowerBound(from); next != formulas.lowerBound(to); ++next) {
            addTextUpTo(next.key());
            box.append(*next);
        }
        addTextUpTo(to);
        return box;
    }
};

} // namespace

QList<QStringView> unbreakablePieces(const QString& text) {
    QList<QStringView> pieces;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Line, text);
    for (qsizetype from = 0; finder.toNextBoundary() > 0; from = finder.position())
        pieces << QStringView(text).mid(from, finder.position() - from);
    return pieces;
}

QList<Box> setLines(const QList<Paragraph::Run>& runs, const TextStyle& style, double width) {
    Matter matter{.type = style.type};
    for (const Paragraph::Run& run : runs)
        std::visit([&](const auto& content) { matter.add(content); }, run);

    QList<Box> lines;
    const auto left = [&] { return style.indent + (lines.isEmpty() ? style.firstIndent : 0); };
    const auto addLine = [&](const Box& content) {
        Box box{width, 0, static_cast<double>(style.line)};
        box.place(content, {style.isCentred ? (width - content.width) / 2 : left(),
                            0.5 * style.line + 0.33 * style.type.size});
        lines << box;
    };
    // Most cells of a table need no breaking.
    if (const Box whole = matter.part(0, static_cast<int>(matter.text.size()));
        whole.width <= width - left() && !matter.text.contains(QChar::LineSeparator)) {
        addLine(whole);
        return lines;
    }
    QTextLayout layout(matter.text, fontOf(style.type));
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    wrapping.setUseDesignMetrics(true);
    layout.setTextOption(wrapping);
    layout.setFormats(matter.formats());
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width - left());
        addLine(matter.part(line.textStart(), line.textStart() + line.textLength()));
    }
    layout.endLayout();
    return lines;
}

} // namespace report
