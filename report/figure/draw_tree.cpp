#include "report/figure/canvas.h"

#include <algorithm>
#include <ranges>

namespace report {
namespace {

constexpr double leastRowHeight = 20;
constexpr double gap = 36; // between the columns
constexpr double padding = 7;

bool isLeaf(const Tree& tree, qsizetype node) {
    return node + 1 == tree.nodes.size() || tree.nodes[node + 1].depth <= tree.nodes[node].depth;
}

int leafCount(const Tree& tree) {
    return static_cast<int>(std::ranges::count_if(std::views::iota(qsizetype{0}, tree.nodes.size()),
                                                  std::bind_front(isLeaf, std::cref(tree))));
}

class TreePainter {
public:
    TreePainter(const Canvas& canvas, const QRectF& area, const Tree& tree)
        : canvas_(canvas), tree_(tree), rowHeight_(std::min(34.0, area.height() / leafCount(tree))),
          font_(figureFont(std::clamp(qRound(rowHeight_) - 7, 8, 13))), top_(area.top()),
          widths_(std::ranges::max(tree.nodes, {}, &Tree::Node::depth).depth + 1) {
        for (qsizetype node = 0; node < tree.nodes.size(); ++node) {
            const auto& [name, figure, depth] = tree.nodes[node];
            double& width = widths_[columnOf(node)];
            width = std::max(width, textWidth(name, font_) + figureWidth(figure) + 3 * padding);
        }
        const double gaps = gap * static_cast<double>(widths_.size() - 1);
        const double wanted = std::ranges::fold_left(widths_, 0.0, std::plus());
        const double scale = std::min(1.25, (area.width() - gaps) / wanted);
        for (double left = area.center().x() - (scale * wanted + gaps) / 2; double& width : widths_) {
            lefts_.push_back(left);
            left += (width *= scale) + gap;
        }
    }

    // Draws the next node and those under it.
    QRectF draw() {
        const qsizetype node = next_++;
        const auto& [name, figure, depth] = tree_.nodes[node];
        QList<QRectF> under;
        while (next_ < tree_.nodes.size() && tree_.nodes[next_].depth > depth)
            under << draw();
        const double middle = under.isEmpty() ? (top_ += rowHeight_) - rowHeight_ / 2
                                              : (under.front().center().y() + under.back().center().y()) / 2;
        const double height = (under.size() > 1 ? 1.5 : 1) * rowHeight_ - 3;
        const QRectF box(lefts_[columnOf(node)], middle - height / 2, widths_[columnOf(node)], height);

        const Theme& theme = canvas_.theme;
        canvas_.painter.setPen(QPen(theme.muted, 0.8));
        const double fork = box.right() + gap / 2;
        for (const QRectF& each : under)
            canvas_.painter.drawPolyline(QPolygonF{{box.right(), middle},
                                                   {fork, middle},
                                                   {fork, each.center().y()},
                                                   {each.left(), each.center().y()}});
        canvas_.painter.setBrush(under.isEmpty() ? theme.background : theme.tint(theme.ink(0), 0.14F));
        canvas_.painter.drawRect(box);
        const QRectF inside = box.adjusted(padding, 0, -padding, 0);
        canvas_.text(inside.adjusted(0, 0, -figureWidth(figure), 0),
                     figure.isEmpty() ? Qt::AlignHCenter : Qt::AlignLeft, name, font_, theme.text);
        canvas_.text(inside, Qt::AlignRight, figure, font_, theme.muted);
        return box;
    }

private:
    std::size_t columnOf(qsizetype node) const {
        return isLeaf(tree_, node) ? widths_.size() - 1 : tree_.nodes[node].depth;
    }
    double figureWidth(const QString& figure) const {
        return figure.isEmpty() ? 0 : textWidth(figure, font_) + padding;
    }

    const Canvas& canvas_;
    const Tree& tree_;
    double rowHeight_;
    QFont font_;
    double top_; // of the next leaf
    std::vector<double> widths_;
    std::vector<double> lefts_;
    qsizetype next_ = 0;
};

} // namespace

double leastHeight(const Tree& tree) {
    return leastRowHeight * leafCount(tree);
}

void draw(const Canvas& canvas, const QRectF& area, const Tree& tree) {
    TreePainter(canvas, area, tree).draw();
}

} // namespace report
