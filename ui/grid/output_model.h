#pragma once

#include "report/figure/figure.h"
#include "ui/grid/grid_model.h"

#include <QCache>
#include <QColor>

namespace ui {

// Shows a computed table, and computes only the rows in view.
class OutputModel : public GridModel {
    Q_OBJECT

public:
    // A cell's grade colour, or an invalid one.
    using Colouring = std::function<QColor(int row, int column, const io::OutputCell& cell)>;

    // Of the cells that hold a grade's name, from a column on.
    static Colouring byGradeName(const report::Bands& bands, int firstColumn);

    using GridModel::GridModel;

    void show(io::OutputTable table, Colouring colouring = {});
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Colouring colouring_;
    mutable QCache<int, io::OutputRow> rows_;
};

} // namespace ui
