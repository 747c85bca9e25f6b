#pragma once

#include "report/figure/figure.h"

#include <QFrame>

class QScrollArea;
class QToolButton;

namespace ui {

// Shows a figure, with a button that exports it. Its rows can be picked by mouse or arrow key.
class FigureView : public QFrame {
    Q_OBJECT

public:
    explicit FigureView(const QString& name);

    void setFigure(const report::Figure& figure);
    // Shows a hint in place of a figure.
    void setHint(const QString& hint);
    const std::optional<report::Figure>& figure() const;
    void select(int item);

signals:
    void picked(int item);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Surface;

    report::Figure forPaper() const;

    QScrollArea* scroller_;
    Surface* surface_;
    QToolButton* export_;
};

} // namespace ui
