#pragma once

#include "model/report/options.h"
#include "ui/document/document.h"
#include "ui/reporting/passage_editor.h"

#include <QTimer>

class QCheckBox;
class QLabel;
class QMenu;
class QPushButton;

namespace ui {

// The user's text in one chapter, with its tools.
class ChapterForm : public QWidget {
    Q_OBJECT

public:
    explicit ChapterForm(Document& document);

    // Takes in what is being typed, and turns to that chapter.
    void turnTo(const model::ChapterKey& key);
    void refresh();
    void commit();
    void setPlaceables(const QList<Placeable>& placeables) { editor_->setPlaceables(placeables); }
    // Postgrade's recommendations, for the user to take over.
    void setDraft(const QList<model::Passage>& draft);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<model::Chapter> chapter() const;
    void change(const std::function<void(model::Chapter&)>& edit);
    QWidget* tools();
    void fillMenu(QMenu* menu);

    Document& document_;
    model::ChapterKey key_{model::ReportSection::Conclusion};
    QList<model::Passage> shown_; // as the project has them
    QList<model::Passage> draft_;
    QLabel* title_;
    QCheckBox* generated_;
    QPushButton* takeDraft_;
    PassageEditor* editor_;
    QTimer pause_;
};

} // namespace ui
