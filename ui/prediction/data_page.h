#pragma once

#include "ui/prediction/study_page.h"

namespace ui::prediction {

class CellsModel;
class ColumnList;

class DataPage : public StudyPage {
    Q_OBJECT

public:
    explicit DataPage(Session& session);

    StepStatus status() const override;
    void jumpTo(const model::Place& place) override;

private:
    void refresh() override;
    bool importPasted(const io::Table& table);
    void adopt(const std::optional<Columns>& imported);

    CellsModel* cells_;
    EditGrid* grid_;
    ColumnList* columns_;
    QLabel* summary_;
};

} // namespace ui::prediction
