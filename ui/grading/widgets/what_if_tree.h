#pragma once

#include "model/grading/explanation.h"

#include <QTreeWidget>

namespace ui {

// An object's criteria and indicators with their grades, and a column in which to try other values.
class WhatIfTree : public QTreeWidget {
    Q_OBJECT

public:
    WhatIfTree();

    void setObject(const model::Results& results, const model::ObjectResult& result);
    // The grades that the tried values give. `changed` has the one object.
    void showOutcome(const model::Grading& changed);

    // Keyed by the indicator's index in the system.
    QMap<int, QString> values() const;
    void setValues(const QMap<int, QString>& values);
    // −1 unless the current row is an indicator's.
    int currentIndicator() const { return static_cast<int>(indicators_.indexOf(currentItem())); }

signals:
    void valuesChanged();

private:
    QList<QTreeWidgetItem*> criteria_;
    QList<QTreeWidgetItem*> indicators_;
};

} // namespace ui
