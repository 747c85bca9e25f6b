#pragma once

#include "model/report/options.h"
#include "ui/document/document.h"

#include <QWidget>

class QListWidget;

namespace ui {

// The report's chapters, to tick, add, rename, move and remove.
class OutlineList : public QWidget {
    Q_OBJECT

public:
    explicit OutlineList(Document& document);

    void refresh();
    // As the latest preview has them.
    void setStates(const QList<model::ChapterKey>& printed, const QList<model::ChapterKey>& unwritten);
    void choose(const model::ChapterKey& key);

signals:
    void chosen(const model::ChapterKey& key);

private:
    void edit(const std::function<void(model::Project&)>& change);
    void add();
    void rename();
    void move(int step);
    void remove();
    int current() const;

    Document& document_;
    QList<model::Chapter> outline_;
    model::ChapterKey current_{model::ReportSection::Conclusion};
    std::optional<QList<model::ChapterKey>> printed_;
    QList<model::ChapterKey> unwritten_;
    QListWidget* list_;
};

} // namespace ui
