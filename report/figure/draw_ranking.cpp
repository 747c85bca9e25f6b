#include "report/figure/canvas.h"

#include "model/tr.h"

#include <algorithm>

namespace report {
namespace {

constexpr double headHeight = 36;
constexpr double footHeight = 38;
constexpr double leastRowHeight = 21;
constexpr double greatestRowHeight = 40;
constexpr double gap = 10;

double widest(const Ranking& ranking, QString Ranking::Item::* text, const QFont& font) {
    double width = 0;
    for (const Ranking::Item& item : ranking.items)
        width = std::max(width, textWidth(item.*text, font));
    return width;
}

// The other grade of a borderline goes on a line of its own, where there is room.
QStringList verdictLines(const Ranking::Item& item, bool hasTwoLines) {
    const qsizetype slash = hasTwoLines ? item.verdict.lastIndexOf(" / ") : -1;
    return slash < 0 ? QStringList{item.verdict}
                     : QStringList{item.verdict.left(slash), item.verdict.mid(slash + 1)};
}

// The best grade is on the right, so that a longer bar is always better.
double xOf(const QRectF& plot, const Bands& bands, double level) {
    return plot.left() + plot.width() * bands.merit(level);
}

void drawScale(const Canvas& canvas, const QRectF& plot, const Bands& bands) {
    const double width = plot.width() / bands.scale.grades;
    for (int grade = 1; grade <= bands.scale.grades; ++grade) {
        const double left = xOf(plot, bands, grade) - width / 2;
        const QColor colour = canvas.theme.gradeColour(bands, grade);
        canvas.painter.fillRect(QRectF(left + 0.5, plot.top(), width - 1, plot.height()),
                                canvas.theme.band(colour));
        canvas.painter.fillRect(QRectF(left + 0.5, plot.top() - 4, width - 1, 4), colour);
        canvas.text({left + 1, plot.top() - headHeight, width - 2, headHeight - 6}, Qt::AlignHCenter,
                    bands.names[grade - 1], figureFont(12), canvas.theme.text);
    }
    for (int bound = 0; bound <= bands.scale.grades; ++bound)
        canvas.text({xOf(plot, bands, bound + 0.5) - 20, plot.bottom() + 3, 40, 16}, Qt::AlignHCenter,
                    QString::number(bound + 0.5), figureFont(11), canvas.theme.muted);
    canvas.text({plot.left(), plot.bottom() + 20, plot.width(), 16}, Qt::AlignHCenter,
                Tr::tr("Level (better to the right)"), figureFont(12), canvas.theme.muted);
}

void drawMark(const Canvas& canvas, const QRectF& plot, double y, const Bands& bands,
              const Ranking::Item& item) {
    if (!item.level)
        return;
    const double x = xOf(plot, bands, *item.level);
    canvas.painter.setPen(QPen(canvas.theme.muted, item.spread ? 0.6 : 2,
                               item.spread ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
    canvas.painter.drawLine(QLineF(plot.left(), y, x, y));
    if (item.spread) {
        const double from = xOf(plot, bands, item.spread->first);
        const double to = xOf(plot, bands, item.spread->second);
        canvas.painter.setPen(QPen(canvas.theme.text, 1.4));
        canvas.painter.drawLines(
            {QLineF(from, y, to, y), QLineF(from, y - 4, from, y + 4), QLineF(to, y - 4, to, y + 4)});
    }
    canvas.dot({x, y}, 6, canvas.theme.gradeColour(bands, item.grade));
}

} // namespace

double leastHeight(const Ranking& ranking) {
    return headHeight + leastRowHeight * static_cast<double>(ranking.items.size()) + footHeight;
}

QRectF itemBox(const QRectF& area, const Ranking& ranking, int item) {
    const double height =
        std::min(greatestRowHeight, (area.height() - headHeight - footHeight) /
                                        std::max(1.0, static_cast<double>(ranking.items.size())));
    return {area.left(), area.top() + headHeight + item * height, area.width(), height};
}

void draw(const Canvas& canvas, const QRectF& area, const Ranking& ranking) {
    const QFont font = figureFont(13);
    const QFont strong = figureFont(13, true);
    const double rankWidth = widest(ranking, &Ranking::Item::rank, font) + 4;
    const double nameWidth = std::min(widest(ranking, &Ranking::Item::name, strong), 0.3 * area.width());
    const double levelWidth =
        std::max(textWidth("00.00", strong), textWidth(Tr::tr("Level"), figureFont(11)) - gap / 2);
    const bool hasScores = !std::ranges::all_of(ranking.items, &QString::isEmpty, &Ranking::Item::score);
    const double scoreWidth = hasScores ? textWidth("100.0", font) + gap / 2 : 0;
    const bool hasTwoLines = itemBox(area, ranking, 0).height() >= 26;
    double verdictWidth = 0;
    for (const Ranking::Item& item : ranking.items) {
        for (const QString& line : verdictLines(item, hasTwoLines))
            verdictWidth =
                std::min(std::max(verdictWidth, textWidth(line, figureFont(12))), 0.32 * area.width());
    }
    const auto count = static_cast<int>(ranking.items.size());
    const QRectF plot(QPointF(area.left() + rankWidth + nameWidth + 2 * gap, area.top() + headHeight),
                      QPointF(area.right() - levelWidth - scoreWidth - verdictWidth - 2 * gap,
                              itemBox(area, ranking, count).top()));
    drawScale(canvas, plot, ranking.bands);
    if (hasScores) {
        const QRectF head(plot.right(), plot.top() - 20, gap + levelWidth, 16);
        canvas.text(head, Qt::AlignRight, Tr::tr("Level"), figureFont(11), canvas.theme.muted);
        canvas.text(head.translated(scoreWidth, 0), Qt::AlignRight, Tr::tr("Score", "out of 100"),
                    figureFont(11), canvas.theme.muted);
    }

    for (int index = 0; index < count; ++index) {
        const Ranking::Item& item = ranking.items[index];
        const QRectF row = itemBox(area, ranking, index);
        const auto cell = [&](double left, double width) {
            return QRectF(left, row.top(), width, row.height());
        };
        if (index == ranking.selected)
            canvas.highlight(row);
        canvas.text(cell(row.left(), rankWidth), Qt::AlignRight, item.rank, font, canvas.theme.muted);
        canvas.text(cell(row.left() + rankWidth + gap, nameWidth), Qt::AlignLeft, item.name,
                    index == ranking.selected ? strong : font, canvas.theme.text);
        drawMark(canvas, plot, row.center().y(), ranking.bands, item);
        canvas.text(cell(plot.right() + gap, levelWidth), Qt::AlignRight,
                    item.level ? QString::number(*item.level, 'f', 2) : QString(), strong, canvas.theme.text);
        canvas.text(cell(plot.right() + gap + levelWidth, scoreWidth), Qt::AlignRight, item.score, font,
                    canvas.theme.text);
        const QStringList lines = verdictLines(item, hasTwoLines);
        for (int line = 0; line < lines.size(); ++line)
            canvas.text(cell(row.right() - verdictWidth, verdictWidth)
                            .translated(0, 13 * line - 6.5 * (lines.size() - 1)),
                        Qt::AlignLeft, lines[line], figureFont(12),
                        line == 0 ? canvas.theme.text : canvas.theme.muted);
    }
}

} // namespace report
