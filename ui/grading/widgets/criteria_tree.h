#pragma once

#include "ui/document.h"

#include <QTreeWidget>

namespace ui {

// The indicators under their criteria, with each one's share of the weight. A criterion's name and share
// can be edited.
class CriteriaTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit CriteriaTree(Document& document);

signals:
    void indicatorChosen(int indicator);

private:
    void rebuild();
    void apply(const QStringList& path, int column, const QString& text);

    Document& document_;
};

} // namespace ui
