#include "ui/grading/widgets/pairs_view.h"

#include "model/tr.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/dialogs.h"

#include <QHeaderView>
#include <QKeyEvent>

#include <cmath>

namespace ui {
namespace {

constexpr int middle = 9; // the column of 1. The names are in the outer two.

double ratioAt(int column) {
    return column <= middle ? middle + 1 - column : 1.0 / (column - middle + 1);
}

int columnOf(double ratio) {
    const auto steps = static_cast<int>(std::min(std::round(std::max(ratio, 1 / ratio)), 9.0)) - 1;
    return ratio >= 1 ? middle - steps : middle + steps;
}

bool isOnScale(int column) {
    return column > 0 && column < 2 * middle;
}

} // namespace

class PairsView::Pairs : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(pairs.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : 2 * middle + 1;
    }

    void show(const model::Comparison& comparison) {
        const bool isResized = comparison.ratios.rows() != comparison_.ratios.rows();
        if (isResized)
            beginResetModel();
        comparison_ = comparison;
        pairs.clear();
        for (int first = 0; first < comparison.ratios.rows(); ++first) {
            for (int second = first + 1; second < comparison.ratios.rows(); ++second)
                pairs.append({first, second});
        }
        if (isResized)
            endResetModel();
        else if (!pairs.isEmpty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, 2 * middle));
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        if (role != Qt::DisplayRole || (isOnScale(section) && section != middle))
            return {};
        return section == middle ? "="
               : section == 0    ? Tr::tr("This matters more") + " ←"
                                 : "→ " + Tr::tr("This matters more");
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto [first, second] = pairs[index.row()];
        const int column = index.column();
        const double ratio = comparison_.ratios(first, second);
        const bool isChosen = ratio > 0 && columnOf(ratio) == column;
        const auto odd = comparison_.priorities && !comparison_.priorities->isConsistent()
                             ? comparison_.priorities->mostInconsistent
                             : std::nullopt;
        const bool isOdd = odd && odd->row == first && odd->column == second;
        const QString& name = comparison_.group.members[column < middle ? first : second].name;
        switch (role) {
        case Qt::DisplayRole:
            return isOnScale(column) ? QString::number(std::abs(column - middle) + 1) : name;
        case Qt::ToolTipRole:
            return asToolTip(isOnScale(column) ? meaning(std::abs(column - middle) + 1, name) : name);
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignVCenter | (isOnScale(column) ? Qt::AlignHCenter
                                                        : column == 0     ? Qt::AlignRight
                                                                          : Qt::AlignLeft));
        case Qt::ForegroundRole:
            return isChosen            ? QColor(Qt::white)
                   : isOnScale(column) ? colours().figure.muted
                                       : colours().figure.text;
        case Qt::BackgroundRole:
            if (isChosen)
                return isOdd ? colours().warning : colours().accent;
            if (isOdd && (!isOnScale(column) || columnOf(odd->suggested) == column))
                return colours().figure.tint(colours().warning);
            return ratio > 0 && isOnScale(column) && (column - middle) * (column - columnOf(ratio)) <= 0
                       ? colours().figure.tint(colours().accent)
                       : QVariant();
        default: return {};
        }
    }

    QList<std::pair<int, int>> pairs;

private:
    static QString meaning(int times, const QString& name) {
        if (times == 1)
            return Tr::tr("They matter equally.");
        const QStringList words{Tr::tr("“%1” matters a little more."), Tr::tr("“%1” matters clearly more."),
                                Tr::tr("“%1” matters much more."), Tr::tr("“%1” matters extremely more.")};
        return words[(times - 2) / 2].arg(name);
    }

    model::Comparison comparison_;
};

PairsView::PairsView() : pairs_(new Pairs(this)) {
    setModel(pairs_);
    setAccessibleName(Tr::tr("Pairs"));
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { pick(index.row(), index.column()); });
}

void PairsView::setComparison(const model::Comparison& comparison) {
    pairs_->show(comparison);
    widestName_ = 0;
    for (const model::Member& member : comparison.group.members)
        widestName_ = std::max(widestName_, fontMetrics().horizontalAdvance(member.name) + 12);
    fitColumns();
}

void PairsView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

// The scale gives way to the names, and then those take two lines.
void PairsView::fitColumns() {
    constexpr int steps = 2 * middle - 1;
    const int line = fontMetrics().height();
    const int step = std::clamp((viewport()->width() - 2 * widestName_) / steps, line, line + 11);
    const int name = std::max((viewport()->width() - steps * step) / 2, std::min(widestName_, 6 * line));
    for (int column = 0; column <= 2 * middle; ++column)
        setColumnWidth(column, isOnScale(column) ? step : name);
    verticalHeader()->setDefaultSectionSize(name < widestName_ ? 2 * line + 6 : line + 11);
}

void PairsView::showPair(int first, int second) {
    setCurrentIndex(pairs_->index(static_cast<int>(pairs_->pairs.indexOf({first, second})), middle));
}

void PairsView::pick(int row, int column) {
    if (row < 0 || !isOnScale(column))
        return;
    const auto [first, second] = pairs_->pairs[row];
    emit judged(first, second, ratioAt(column));
}

void PairsView::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    const int steps = event->key() - Qt::Key_1;
    if (steps >= 0 && steps < middle && !event->modifiers().testFlag(Qt::ControlModifier)) {
        pick(row, event->modifiers().testFlag(Qt::AltModifier) ? middle + steps : middle - steps);
        setCurrentIndex(moveCursor(MoveDown, {}));
    } else if (event->key() == Qt::Key_Space) {
        pick(row, currentIndex().column());
    } else if (event->key() == Qt::Key_Delete && row >= 0) {
        emit judged(pairs_->pairs[row].first, pairs_->pairs[row].second, std::nullopt);
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace ui
