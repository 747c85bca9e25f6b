#include "ui/grading/widgets/what_if_tree.h"

#include "model/text/number.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"
#include "report/colours.h"
#include "report/grading/phrases.h"
#include "ui/jobs/later.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/dialogs.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ui {
namespace {

enum Column : std::uint8_t { Name, Weight, Value, Tried, Level, Score, Grade };

// Edits the one column, and commits each keystroke, so that the level follows the typing.
class LiveDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        if (index.column() != Tried)
            return nullptr;
        auto* editor = new QLineEdit(parent);
        connect(editor, &QLineEdit::textEdited, this,
                [this, editor] { emit const_cast<LiveDelegate*>(this)->commitData(editor); });
        return editor;
    }
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (editor->property("text") != index.data())
            QStyledItemDelegate::setEditorData(editor, index);
    }
};

void showGrade(QTreeWidgetItem* item, const model::Results& results, const report::Bands& bands,
               const auto& graded, const QString& text) {
    item->setText(Level, graded ? QString::number(graded->level, 'f', 2) : QString());
    item->setText(Score, graded ? report::scoreText(results, graded->level) : QString());
    item->setText(Grade, text);
    item->setToolTip(Grade, asToolTip(text));
    item->setBackground(Grade, graded ? gradeFill(bands.colours[graded->grade - 1]) : QBrush());
    item->setForeground(Grade, graded ? onGradeFill() : colours().figure.text);
}

} // namespace

WhatIfTree::WhatIfTree() {
    setAccessibleName(Tr::tr("What if"));
    setHeaderLabels({Tr::tr("Indicator"), Tr::tr("Weight"), Tr::tr("Value"), Tr::tr("What if"),
                     Tr::tr("Level"), Tr::tr("Score", "out of 100"), Tr::tr("Grade")});
    setItemDelegate(new LiveDelegate(this));
    setEditTriggers(AllEditTriggers);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (const auto& [column, width] :
         {std::pair{Weight, 4.0}, {Value, 4.4}, {Tried, 4.4}, {Level, 3.5}, {Score, 3.5}, {Grade, 7.6}})
        setColumnWidth(column, static_cast<int>(width * fontMetrics().height()));
    connect(this, &QTreeWidget::itemChanged, this, &WhatIfTree::valuesChanged);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item && currentColumn() != Tried)
            later(this, [this] { setCurrentItem(currentItem(), Tried); });
    });
}

void WhatIfTree::setObject(const model::Results& results, const model::ObjectResult& result) {
    const QSignalBlocker blocker(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    criteria_.clear();
    indicators_.clear();
    const auto add = [](QTreeWidgetItem* parent, const QString& name, double weight) {
        auto* item = new QTreeWidgetItem(parent, {name, model::formatPercent(weight, 1)});
        item->setToolTip(Name, asToolTip(name));
        return item;
    };
    QFont strong = font();
    strong.setBold(true);
    QHash<QStringList, QTreeWidgetItem*> parents{{{}, invisibleRootItem()}};
    for (const auto& [path, weight, verdict] :
         model::CriterionGrader(results).grade(results.readings(result))) {
        criteria_ << add(parents[path.first(path.size() - 1)], path.back(), weight);
        parents[path] = criteria_.back();
        for (const int column : {Name, Level, Score})
            criteria_.back()->setFont(column, strong);
    }
    for (int index = 0; const fuzzy::Indicator& indicator : results.scheme.system.indicators) {
        const model::Indicator& own = results.indicator(index);
        QTreeWidgetItem* item = indicators_.emplace_back(
            add(parents[criterionPath(own)], report::labelOf(own), indicator.weight));
        item->setText(Value, model::withoutNoise(results.value(result, index++)));
        item->setToolTip(Value, asToolTip(item->text(Value)));
        item->setBackground(Tried, colours().figure.tint(colours().figure.tint(colours().accent)));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    expandAll();
    verticalScrollBar()->setValue(scrolled);
}

void WhatIfTree::showOutcome(const model::Grading& changed) {
    const QSignalBlocker blocker(this);
    const model::Results& results = *changed.results;
    const report::Bands bands = report::bandsOf(results.study, results.scheme.scale);
    const fuzzy::Readings readings = results.readings(results.objects.front());
    for (int index = 0;
         const model::CriterionGrade& criterion : model::CriterionGrader(results).grade(readings))
        showGrade(criteria_[index++], results, bands, criterion.verdict,
                  report::gradeText(results, criterion.verdict));
    for (int index = 0; const std::optional<fuzzy::Reading>& reading : readings)
        showGrade(indicators_[index++], results, bands, reading,
                  reading ? results.gradeName(reading->grade) : QString());
}

QMap<int, QString> WhatIfTree::values() const {
    QMap<int, QString> tried;
    for (int index = 0; index < indicators_.size(); ++index) {
        if (const QString text = model::tidied(indicators_[index]->text(Tried)); !text.isEmpty())
            tried[index] = text;
    }
    return tried;
}

void WhatIfTree::setValues(const QMap<int, QString>& values) {
    {
        const QSignalBlocker blocker(this);
        for (int index = 0; index < indicators_.size(); ++index)
            indicators_[index]->setText(Tried, values.value(index));
    }
    emit valuesChanged();
}

} // namespace ui
