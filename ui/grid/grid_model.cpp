#include "ui/grid/grid_model.h"

#include "ui/widgets/dialogs.h"

namespace ui {

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal) {
        const QString heading = table_.headings.value(section);
        if (role == Qt::ToolTipRole)
            return asToolTip(heading);
        return role == Qt::DisplayRole ? heading : QVariant();
    }
    if (role != Qt::DisplayRole)
        return {};
    if (section >= table_.rows)
        return "+";
    QStringList names;
    for (int column = 0; column < namesInHeader_; ++column)
        names << index(section, column).data().toString();
    return names.isEmpty() ? QString::number(section + 1) : names.join(" · ");
}

void GridModel::setTable(io::OutputTable table, int spareRows) {
    const io::OutputTable before = std::exchange(table_, std::move(table));
    const auto resize = [this](int& count, int wanted, auto beginInsert, auto endInsert, auto beginRemove,
                               auto endRemove) {
        if (wanted == count)
            return;
        const bool grows = wanted > count;
        (this->*(grows ? beginInsert : beginRemove))({}, std::min(count, wanted),
                                                     std::max(count, wanted) - 1);
        count = wanted;
        (this->*(grows ? endInsert : endRemove))();
    };
    resize(columns_, static_cast<int>(table_.headings.size()), &GridModel::beginInsertColumns,
           &GridModel::endInsertColumns, &GridModel::beginRemoveColumns, &GridModel::endRemoveColumns);
    resize(rows_, table_.rows + spareRows, &GridModel::beginInsertRows, &GridModel::endInsertRows,
           &GridModel::beginRemoveRows, &GridModel::endRemoveRows);
    if (columns_ > 0 && table_.headings != before.headings)
        emit headerDataChanged(Qt::Horizontal, 0, columns_ - 1);
    if (rows_ == 0 || columns_ == 0)
        return;
    if (table_.rows != before.rows || namesInHeader_ > 0)
        emit headerDataChanged(Qt::Vertical, 0, rows_ - 1);
    emit dataChanged(index(0, 0), index(rows_ - 1, columns_ - 1));
}

} // namespace ui
