#include "ui/grid/output_model.h"

#include "model/text/number.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/dialogs.h"

namespace ui {

OutputModel::Colouring OutputModel::byGradeName(const report::Bands& bands, int firstColumn) {
    return [bands, firstColumn](int /*row*/, int column, const io::OutputCell& cell) {
        const QString text = io::textOf(cell);
        const auto names = [&](const QString& name) { return text == name || text.startsWith(name + " / "); };
        return column < firstColumn
                   ? QColor()
                   : bands.colours.value(std::ranges::find_if(bands.names, names) - bands.names.begin());
    };
}

void OutputModel::show(io::OutputTable table, Colouring colouring) {
    colouring_ = std::move(colouring);
    rows_.clear();
    setTable(std::move(table));
}

QVariant OutputModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= table().rows || index.column() >= table().headings.size())
        return {};
    if (!rows_.contains(index.row()))
        rows_.insert(index.row(), new std::vector(table().row(index.row())));
    const io::OutputCell& cell = rows_[index.row()]->at(index.column());
    const double* number = std::get_if<double>(&cell);
    switch (role) {
    case Qt::DisplayRole:
        return number ? model::formatBriefly(*number) : model::withoutNoise(io::textOf(cell));
    case Qt::ToolTipRole: return asToolTip(io::textOf(cell));
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (number ? Qt::AlignHCenter : Qt::AlignLeft));
    case Qt::BackgroundRole:
    case Qt::ForegroundRole:
        if (const QColor colour = colouring_ ? colouring_(index.row(), index.column(), cell) : QColor();
            colour.isValid())
            return role == Qt::BackgroundRole ? gradeFill(colour) : onGradeFill();
        return {};
    default: return {};
    }
}

} // namespace ui
