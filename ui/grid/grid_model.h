#pragma once

#include "io/table/write_table.h"

#include <QAbstractTableModel>

namespace ui {

// A table whose contents can change wholesale while its view keeps its place and its selection.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t { ProblemRole = Qt::UserRole };

    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : columns_; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    // A snapshot, for copying and export.
    const io::OutputTable& table() const { return table_; }
    // So many first columns name a row once they have scrolled away.
    void showNamesInHeader(int columns) { namesInHeader_ = columns; }

protected:
    // `spareRows` blank ones follow the table's own.
    void setTable(io::OutputTable table, int spareRows = 0);

private:
    io::OutputTable table_;
    int rows_ = 0;
    int columns_ = 0;
    int namesInHeader_ = 0;
};

} // namespace ui
