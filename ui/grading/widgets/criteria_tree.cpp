#include "ui/grading/widgets/criteria_tree.h"

#include "model/report/outline.h"
#include "model/text/number.h"
#include "model/text/typed.h"
#include "model/text/value_text.h"
#include "model/tr.h"
#include "model/weighting/weights.h"
#include "ui/widgets/dialogs.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidgetItemIterator>

namespace ui {
namespace {

constexpr int nameColumn = 0;
constexpr int localColumn = 1;
constexpr int shareColumn = 2;
constexpr int pathRole = Qt::UserRole;
constexpr int indicatorRole = Qt::UserRole + 1;
constexpr int shareRole = Qt::UserRole + 2;

void showShare(QTreeWidgetItem* item, int column, double share) {
    item->setText(column, model::formatPercent(share, 1));
    item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

// `local` is missing for an indicator outside the study.
void addShare(QTreeWidgetItem* item, double share, std::optional<double> local) {
    share += item->data(shareColumn, shareRole).toDouble();
    item->setData(shareColumn, shareRole, share);
    showShare(item, shareColumn, share);
    if (local)
        showShare(item, localColumn, *local);
}

QTreeWidgetItem* newCriterion(QTreeWidgetItem* parent, const QStringList& path, QFont font) {
    auto* item = new QTreeWidgetItem(parent, {path.back()});
    item->setData(nameColumn, pathRole, path);
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    font.setBold(true);
    for (const int column : {nameColumn, localColumn, shareColumn}) {
        item->setFont(column, font);
        item->setToolTip(column, Tr::tr("Double-click to change"));
    }
    return item;
}

QList<QTreeWidgetItem*> rowsOf(QTreeWidget* tree) {
    QList<QTreeWidgetItem*> rows;
    for (QTreeWidgetItemIterator row(tree); *row; ++row)
        rows << *row;
    return rows;
}

} // namespace

CriteriaTree::CriteriaTree(GradingSession& session, Shares shares) : session_(session) {
    setAccessibleName(Tr::tr("Tree of criteria"));
    setHeaderLabels({shares == Shares::Global ? Tr::tr("Tree of criteria") : Tr::tr("Criterion"),
                     Tr::tr("Local"), shares == Shares::Global ? Tr::tr("Share") : Tr::tr("Global")});
    headerItem()->setToolTip(localColumn, Tr::tr("The share of the criterion above"));
    setColumnHidden(localColumn, shares == Shares::Global);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    for (const int column : {localColumn, shareColumn}) {
        setColumnWidth(column, 4 * fontMetrics().height());
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }

    connect(&session, &GradingSession::changed, this, [this] {
        if (isVisible())
            rebuild();
    });
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (const QVariant indicator = item->data(nameColumn, indicatorRole); indicator.isValid())
            emit indicatorChosen(indicator.toInt());
    });
    // The arrow keys stay in the first column, so Enter is the keyboard's way to a share.
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (item->flags().testFlag(Qt::ItemIsEditable))
            editItem(item, shareColumn);
        else
            emit indicatorChosen(item->data(nameColumn, indicatorRole).toInt());
    });
    // Applying rebuilds the tree, which must wait until the edited item is no longer in use.
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item, int column) {
        later(this, [this, column, path = item->data(nameColumn, pathRole).toStringList(),
                     text = item->text(column)] { apply(path, column, text); });
    });
}

void CriteriaTree::showEvent(QShowEvent* event) {
    rebuild();
    QTreeWidget::showEvent(event);
}

void CriteriaTree::rebuild() {
    const QSignalBlocker blocker(this);
    const int scrolled = verticalScrollBar()->value();
    const qsizetype current = rowsOf(this).indexOf(currentItem());
    clear();
    const model::GradingStudy& study = session_.study();
    const std::vector<QList<double>> local = localWeights(study, session_.scheme().weights);
    QHash<QStringList, QTreeWidgetItem*> criteria;
    for (int index = 0; index < study.indicatorCount(); ++index) {
        const model::Indicator& indicator = study.indicators[index];
        if (isBlank(indicator))
            continue;
        const double share = session_.scheme().weights[index];
        QTreeWidgetItem* parent = invisibleRootItem();
        QStringList path;
        const auto localAt = [&](qsizetype depth) {
            return depth < local[index].size() ? std::optional(local[index][depth]) : std::nullopt;
        };
        for (const QString& name : criterionPath(indicator)) {
            QTreeWidgetItem*& criterion = criteria[path << name];
            parent = criterion = criterion ? criterion : newCriterion(parent, path, font());
            addShare(criterion, share, localAt(path.size() - 1));
        }
        auto* leaf = new QTreeWidgetItem(parent, {(indicator.code + u' ' + indicator.name).trimmed()});
        leaf->setData(nameColumn, indicatorRole, index);
        leaf->setToolTip(nameColumn, asToolTip(indicator.name));
        leaf->setDisabled(!indicator.measured);
        addShare(leaf, share, localAt(path.size()));
    }
    expandAll();
    setCurrentItem(rowsOf(this).value(current, topLevelItem(0)), nameColumn, QItemSelectionModel::NoUpdate);
    verticalScrollBar()->setValue(scrolled);
}

void CriteriaTree::apply(const QStringList& path, int column, const QString& text) {
    session_.document().edit(Tr::tr("Edit criterion"), [&](model::Project& project) {
        const model::ValueText share = model::parseValue(text);
        if (column == nameColumn)
            renameCriterion(project, path, model::tidied(text));
        else if (share.kind == model::ValueText::Kind::Number)
            setCriterionShare(project.grading(), path,
                              share.percent || share.number >= 1 ? share.number / 100 : share.number,
                              column == localColumn ? path.first(path.size() - 1) : QStringList());
    });
    rebuild(); // in case the text was refused
}

} // namespace ui
