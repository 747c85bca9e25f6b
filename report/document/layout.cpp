#include "report/document/layout.h"

#include "report/document/front_matter.h"
#include "report/document/pager.h"
#include "report/figure/print.h"

#include <algorithm>

namespace report {
namespace {

using enum ParagraphStyle;

// As shares of a page's height.
constexpr double tallestPicture = 0.62;
constexpr double tolerableGap = 0.15;
constexpr double slack = 0.04; // since Word sets its lines a little differently

QSizeF sizeOf(const Picture& picture, const QSizeF& text) {
    constexpr double plotWidthCm = 12.7; // three go on a page
    constexpr double pixelsPerCm = 96 / 2.54;
    const QSizeF most(text.width(), tallestPicture * text.height());
    if (const auto* photo = std::get_if<Photo>(&picture.content)) {
        const QSizeF own = QSizeF(photo->image.size()) / pixelsPerCm * unitsPerCm;
        return own.scaled(own.boundedTo(most), Qt::KeepAspectRatio);
    }
    const Figure& figure = *std::get<0>(picture.content);
    const auto* plot = std::get_if<Plot>(&figure.content);
    const double widthCm = text.width() / unitsPerCm;
    return (printedSizeCm(figure, {plot && !plot->bands ? std::min(plotWidthCm, widthCm) : widthCm}) *
            unitsPerCm)
        .boundedTo(most);
}

QList<Piece> piecesOf(const Block& block, const QSize& text) {
    QList<Piece> pieces;
    if (const auto* heading = std::get_if<Heading>(&block))
        pieces.append({*heading, true});
    else if (const auto* paragraph = std::get_if<Paragraph>(&block))
        pieces.append({*paragraph});
    else if (const auto* equation = std::get_if<Equation>(&block))
        pieces.append({*equation});
    else if (const auto* picture = std::get_if<Picture>(&block))
        pieces.append({FittedPicture{*picture, sizeOf(*picture, text)}});
    else if (const auto* table = std::get_if<Table>(&block)) {
        for (const FittedTable& part : fit(*table, text.width()))
            pieces.append({part});
    }
    return pieces;
}

bool isParagraph(const Piece& piece, std::initializer_list<ParagraphStyle> styles) {
    const auto* paragraph = std::get_if<Paragraph>(&piece.content);
    return paragraph && std::ranges::contains(styles, paragraph->style);
}

// Whether it goes on from what is before it, so that nothing may come between.
bool continues(const Piece& piece) {
    const auto* table = std::get_if<FittedTable>(&piece.content);
    return isParagraph(piece, {Item, Numbered, Note}) || std::holds_alternative<Equation>(piece.content) ||
           (table && table->isContinued);
}

// Puts the pieces on pages. A picture that would leave a gap shrinks a little, or lets what follows go first.
class Flow {
public:
    Flow(const Report& report, qsizetype count) : report_(report), pager_(report.paper) {
        pieces_.reserve(count);
    }

    void add(Piece piece) {
        const auto* heading = std::get_if<Heading>(&piece.content);
        const bool isPicture = std::holds_alternative<FittedPicture>(piece.content);
        const bool isBreak = !pager_.isHolding() && !continues(piece);
        if (isPicture || (heading && heading->level == 1) || (isBreak && pager_.page() > waitingSince_))
            release();

        if (isPicture && !squeeze(piece, 0.85) && isBreak && mayFloat(piece) && leavesGap()) {
            waiting_ = piece;
            waitingSince_ = pager_.page();
        } else {
            put(piece);
        }
    }

    std::pair<QList<Piece>, QList<Box>> finish() {
        release();
        const QList<Box> pages = pager_.finish();
        return {pieces_, pages};
    }

private:
    // Without a number it could not be found again.
    static bool mayFloat(const Piece& piece) {
        return std::get<FittedPicture>(piece.content).picture.label.number > 0;
    }
    bool leavesGap() const { return pager_.room() > tolerableGap * report_.paper.textSize().height(); }

    // Makes a picture fit on this page, if it can keep that share of its height.
    bool squeeze(Piece& piece, double least) const {
        auto& [picture, size] = std::get<FittedPicture>(piece.content);
        double lack = slack * report_.paper.textSize().height() - pager_.room();
        for (const Strip& strip : stripsOf(piece, report_))
            lack += strip.before + strip.box.descent;
        const double share = 1 - std::max(lack, 0.0) / size.height();
        if (share >= least)
            size = {std::holds_alternative<Photo>(picture.content) ? share * size.width() : size.width(),
                    share * size.height()};
        return share >= least;
    }

    void release() {
        if (waiting_)
            put(*std::exchange(waiting_, std::nullopt));
    }

    void put(Piece piece) {
        if (std::holds_alternative<FittedPicture>(piece.content) && leavesGap())
            squeeze(piece, 0.7);
        pieces_ << piece;
        pager_.add(stripsOf(piece, report_), &pieces_.back());
    }

    const Report& report_;
    Pager pager_;
    QList<Piece> pieces_; // reserved, since the pager points into it
    std::optional<Piece> waiting_;
    int waitingSince_ = 0;
};

} // namespace

std::optional<Layout> layOut(const Report& report, const base::Progress& progress) {
    QList<Piece> pieces;
    for (double done = 0; const Block& block : report.blocks) {
        if (!progress.reach(0.4 * done++ / static_cast<double>(report.blocks.size())))
            return std::nullopt;
        pieces << piecesOf(block, report.paper.textSize());
    }

    Flow flow(report, pieces.size());
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        if (!progress.reach(0.4 + 0.6 * static_cast<double>(index) / static_cast<double>(pieces.size())))
            return std::nullopt;
        // What leads up to a formula or a list stays on its page.
        if (index + 1 < pieces.size() && isParagraph(pieces[index], {Body}) && continues(pieces[index + 1]))
            pieces[index].keepsWithNext = true;
        flow.add(pieces[index]);
    }
    auto [placed, body] = flow.finish();
    for (int number = 1; Box& page : body)
        addHeaderAndFooter(page, report, number++);
    const int depth = frontPages(report, placed, 2).size() > 2 ? 1 : 2;
    const QList<Box> front = frontPages(report, placed, depth);
    return Layout{placed, front + body, report.paper.size, depth, static_cast<int>(front.size())};
}

} // namespace report
