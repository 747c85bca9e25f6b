#include "ui/import/table_preview.h"

#include "io/import/summary.h"
#include "model/tr.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/dialogs.h"

#include <QComboBox>
#include <QHeaderView>
#include <QStandardItemModel>

namespace ui {
namespace {

using io::Role;
constexpr int dataRows = 40;
constexpr int asideRows = 30;
constexpr int mostColumns = 520;

void add(QStandardItemModel* choices, const QString& text, const QString& value) {
    choices->appendRow(new QStandardItem(text));
    choices->item(choices->rowCount() - 1)->setData(value, Qt::UserRole);
}

QList<Role> rolesFor(const io::Layout& table) {
    using enum Role;
    if (table.wanted == io::Content::Data)
        return {Values, Ignored};
    if (!table.hasIndicatorRows())
        return {Ignored, Indicator, Object, Period, Expert, KnownGrade, Note};
    return {Ignored,  Indicator, Criterion, Code,      Unit,   Weight,   Importance, Grade,   Standards,
            GradedOn, Values,    Before,    Planned,   Actual, Reason,   Scores,     Rating,  Votes,
            Object,   Period,    Expert,    GradeName, Type,   Relation, Veto,       Measured};
}

QList<int> shownRows(const io::Layout& table) {
    QList<int> rows = table.rows.mid(0, dataRows) + table.asides.keys().mid(0, asideRows);
    for (int row = 0; table.columns.isEmpty() && row < std::min(table.sheet.rows(), dataRows + asideRows);
         ++row)
        rows << row;
    rows.removeAll(-1);
    std::ranges::sort(rows);
    return rows;
}

} // namespace

TablePreview::TablePreview() {
    setAccessibleName(Tr::tr("Preview"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
}

void TablePreview::showNothing() {
    clear();
    setRowCount(0);
    setColumnCount(0);
    if (choices_)
        choices_->deleteLater();
    choices_ = new QObject(this);
}

QComboBox* TablePreview::choiceBox(QStandardItemModel* choices, const QString& name, const QString& current,
                                   const QString& otherwise) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setPlaceholderText(otherwise);
    box->setModel(choices);
    box->setAccessibleName(name);
    box->setCurrentIndex(box->findData(current));
    box->view()->setMinimumWidth(14 * fontMetrics().height());
    // Scrolling the table must not change what a column is.
    box->setFocusPolicy(Qt::StrongFocus);
    box->installEventFilter(this);
    return box;
}

bool TablePreview::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Wheel || !qobject_cast<QComboBox*>(watched))
        return QTableWidget::eventFilter(watched, event);
    event->ignore();
    return true;
}

void TablePreview::showColumns(const io::Layout& table, const QStringList& indicators) {
    auto* choices = new QStandardItemModel(choices_);
    for (const Role role : rolesFor(table))
        add(choices,
            role == Role::Indicator && !table.hasIndicatorRows() ? Tr::tr("Indicators' names")
                                                                 : describe(role),
            model::keyOf(role));
    const bool namesIndicators = !table.hasIndicatorRows() && table.wanted != io::Content::Data;
    for (const QString& name : namesIndicators ? indicators : QStringList())
        add(choices, name, u'=' + name);
    for (int index = 0; index + 1 < columnCount(); ++index) {
        const io::Column column = table.columns.value(index);
        const QString label = table.sheet.columnLabel(index);
        setHorizontalHeaderItem(
            index + 1, new QTableWidgetItem(column.headings.isEmpty() ? label : column.headings.join(u'\n')));
        if (index >= table.columns.size())
            continue;
        const QString current =
            namesIndicators && holdsValues(column.role) ? u'=' + column.name : model::keyOf(column.role);
        QComboBox* box = choiceBox(choices, column.heading(), current, describe(column.role));
        box->setToolTip(asToolTip(summaryOf(column)));
        if (column.role == Role::Unknown)
            box->setStyleSheet("border-color: " + colours().error.name());
        connect(box, &QComboBox::activated, this,
                [this, box, label] { emit columnCorrected(u'$' + label, box->currentData().toString()); });
        setCellWidget(0, index + 1, box);
        setItem(1, index + 1, new QTableWidgetItem(summaryOf(column)));
        item(1, index + 1)->setForeground(colours().accent);
    }
    setRowHidden(0, table.columns.isEmpty());
    setRowHidden(1, std::ranges::all_of(table.columns, &QString::isEmpty,
                                        [](const io::Column& column) { return summaryOf(column); }));
}

void TablePreview::showRow(const io::Layout& table, int row, int line, QStandardItemModel* choices) {
    const QString label = table.sheet.rowLabel(row);
    const bool isAside = table.asides.contains(row);
    setVerticalHeaderItem(line, new QTableWidgetItem(label));
    for (int index = 0; index + 1 < columnCount(); ++index) {
        auto* cell = new QTableWidgetItem(table.sheet.text(row, index));
        const Role role = table.columns.value(index, {.role = Role::Values}).role;
        const bool isUnread = role <= Role::Derived || (role == Role::Note && table.hasIndicatorRows());
        if (isAside || isUnread || table.content == io::Content::Nothing)
            cell->setForeground(palette().color(QPalette::Disabled, QPalette::Text));
        setItem(line, index + 1, cell);
    }
    if (table.columns.isEmpty())
        return;
    const QString current = isAside                       ? QString()
                            : table.renamed.contains(row) ? u'=' + table.renamed[row]
                                                          : io::TableCorrections::keep;
    const QString why = describe(table.asides.value(row));
    QComboBox* box =
        choiceBox(choices, Tr::tr("Row %1").arg(label), current, why.left(1).toUpper() + why.mid(1));
    connect(box, &QComboBox::activated, this,
            [this, box, label] { emit rowCorrected(label, box->currentData().toString()); });
    setCellWidget(line, 0, box);
}

void TablePreview::showTable(const io::Layout& table, const QStringList& indicators) {
    showNothing();
    const QList<int> rows = shownRows(table);
    setColumnCount(1 + std::min(table.sheet.columns(), mostColumns));
    setRowCount(2 + static_cast<int>(rows.size()));
    setVerticalHeaderLabels(
        {Tr::tr("Read as", "a column of a file"), Tr::tr("About", "whom or what a column is")});
    setHorizontalHeaderItem(0, new QTableWidgetItem);
    showColumns(table, indicators);

    auto* choices = new QStandardItemModel(choices_);
    add(choices, Tr::tr("Read"), io::TableCorrections::keep);
    add(choices, Tr::tr("Left out"), io::TableCorrections::skip);
    for (const QString& name : table.hasIndicatorRows() ? indicators : QStringList())
        add(choices, name, u'=' + name);
    for (int line = 2; const int row : rows)
        showRow(table, row, line++, choices);
    setColumnHidden(0, table.columns.isEmpty());
    const int em = fontMetrics().height();
    for (int index = 0; index < columnCount(); ++index) {
        const auto* box = qobject_cast<QComboBox*>(cellWidget(index == 0 ? rowCount() - 1 : 0, index));
        const int choice = box ? fontMetrics().horizontalAdvance(
                                     box->currentIndex() < 0 ? box->placeholderText() : box->currentText()) +
                                     5 * em / 2
                               : 0;
        setColumnWidth(index, std::clamp(std::max({sizeHintForColumn(index),
                                                   horizontalHeader()->sectionSizeHint(index), choice}),
                                         (index == 0 ? 7 : 4) * em, 14 * em));
    }
}

} // namespace ui
