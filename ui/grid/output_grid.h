#pragma once

#include "ui/grid/grid.h"
#include "ui/grid/output_model.h"

#include <QHeaderView>

namespace ui {

// A computed table whose rows name themselves.
class OutputGrid : public Grid {
public:
    explicit OutputGrid(const QString& name) : Grid(new OutputModel, name) { verticalHeader()->hide(); }

    void setTable(io::OutputTable table, OutputModel::Colouring colouring = {}) {
        static_cast<OutputModel*>(model())->show(std::move(table), std::move(colouring));
    }
    // In place of a table.
    void setHint(const QString& hint) {
        setPlaceholder(hint);
        setTable({});
        viewport()->update();
    }
};

} // namespace ui
