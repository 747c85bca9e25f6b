#include "ui/widgets/problem_list.h"

#include "io/files.h"
#include "model/tr.h"
#include "report/grading/phrases.h"
#include "ui/dialogs.h"

namespace ui {

ProblemList::ProblemList() {
    setProperty("look", "problems");
    setAccessibleName(Tr::tr("Problems"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    setSpacing(3);
    setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(this, signal, this,
                [this](const QModelIndex& index) { emit chosen(problems_.value(index.row()).place); });
    hide();
}

void ProblemList::setProblems(const model::Project& project, const QList<model::Problem>& problems) {
    constexpr int mostRowsInView = 4;
    problems_ = problems;
    clear();
    for (const auto& [place, message] : problems) {
        const QString where = report::describe(project, place);
        addItem(where.isEmpty() ? message : io::located(where, message));
        item(count() - 1)->setToolTip(asToolTip(message));
    }
    setVisible(count() > 0);
    if (count() > 0)
        setFixedHeight(std::min(count(), mostRowsInView) * (sizeHintForRow(0) + 2 * spacing()) + 8);
}

} // namespace ui
