#include "report/document/box.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace report {
namespace {

QList<QStringView> piecesOf(QStringView text, QTextBoundaryFinder::BoundaryType boundary) {
    QList<QStringView> pieces;
    QTextBoundaryFinder finder(boundary, text);
    for (qsizetype from = 0; finder.toNextBoundary() > 0; from = finder.position())
        pieces << text.mid(from, finder.position() - from);
    return pieces;
}

// Fills one line after another.
class Lines {
public:
    Lines(const TextStyle& style, double width) : style_(style), width_(width) {}

    void add(const QString& text) {
        if (advanceOf(text, style_.type) <= room()) {
            addPiece(text);
            return;
        }
        for (const QStringView piece : unbreakablePieces(text)) {
            if (advanceOf(piece.trimmed(), style_.type) <= width_ - style_.indent) {
                addPiece(piece);
                continue;
            }
            for (const QStringView character : piecesOf(piece, QTextBoundaryFinder::Grapheme))
                addPiece(character);
        }
    }

    void add(const Label& label) { addPiece(label.text()); }

    // It leaves room for the punctuation that may follow.
    void add(const Formula& formula) {
        const Box box = setFormula(formula, style_.type.size);
        if (box.width + style_.type.size > room())
            endLine();
        flush();
        line_.append(box);
    }

    QList<Box> finish() {
        endLine();
        return done_;
    }

private:
    double left() const { return style_.indent + (done_.isEmpty() ? style_.firstIndent : 0); }
    double room() const { return width_ - left() - line_.width - pendingWidth_; }

    void addPiece(QStringView piece) {
        if (advanceOf(piece.trimmed(), style_.type) > room() && line_.width + pendingWidth_ > 0)
            endLine();
        pending_ += piece;
        pendingWidth_ += advanceOf(piece, style_.type);
    }

    void flush() {
        if (!pending_.isEmpty())
            line_.append(setText(std::exchange(pending_, {}), style_.type));
        pendingWidth_ = 0;
    }

    void endLine() {
        while (pending_.endsWith(u' '))
            pending_.chop(1);
        flush();
        Box box{width_, 0, static_cast<double>(style_.line)};
        box.place(line_, {style_.isCentred ? (width_ - line_.width) / 2 : left(),
                          0.5 * style_.line + 0.33 * style_.type.size});
        done_ << box;
        line_ = {};
    }

    TextStyle style_;
    double width_;
    QList<Box> done_;
    Box line_;
    QString pending_;
    double pendingWidth_ = 0;
};

} // namespace

QList<QStringView> unbreakablePieces(const QString& text) {
    return piecesOf(text, QTextBoundaryFinder::Line);
}

QList<Box> setLines(const QList<Paragraph::Run>& runs, const TextStyle& style, double width) {
    Lines lines(style, width);
    for (const Paragraph::Run& run : runs)
        std::visit([&](const auto& content) { lines.add(content); }, run);
    return lines.finish();
}

} // namespace report
