#pragma once

#include "model/weighting/comparisons.h"

#include <QTableView>

namespace ui {

// A questionnaire: a row for each pair, with the scale from 9 on the left through 1 to 9 on the right.
// A click or the space bar picks a cell. A digit favours the left, and with Alt the right.
class PairsView : public QTableView {
    Q_OBJECT

public:
    PairsView();

    void setComparison(const model::Comparison& comparison);
    void showPair(int first, int second);

signals:
    // No ratio takes the judgement back.
    void judged(int first, int second, std::optional<double> ratio);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Pairs;

    void pick(int row, int column);

    void fitColumns();

    Pairs* pairs_;
    int widestName_ = 0;
};

} // namespace ui
