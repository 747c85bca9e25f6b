#pragma once

#include "model/prediction/study.h"
#include "ui/grid/edit_model.h"

namespace ui::prediction {

// Edits the study's data, or its rows to predict. Cells that are made from images cannot be changed.
class CellsModel : public EditModel {
    Q_OBJECT

public:
    static CellsModel* ofData(Document& document);
    // With a column for each input that the model needs.
    static CellsModel* ofNewRows(Document& document);

    void setProblems(const QList<model::Problem>& problems);
    QVariant data(const QModelIndex& index, int role) const override;

private:
    using EditModel::EditModel;

    QHash<std::pair<int, int>, QString> messages_; // by row and column
};

} // namespace ui::prediction
