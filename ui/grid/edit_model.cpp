#include "ui/grid/edit_model.h"

#include "model/text/number.h"
#include "model/text/standard_text.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/dialogs.h"

#include <QRect>

namespace ui {
namespace {

using Kind = GridColumn::Kind;

// `count` is the number of rows, and grows with them. `column` is null past the grid's right edge.
io::Result<> writeCell(model::Project& project, const GridRows& rows, int& count, int row,
                       const GridColumn* column, const QString& text) {
    // Clearing whole rows must not switch their indicators off.
    if (text.isEmpty() && (row >= count || !column || column->kind == Kind::Switch))
        return {};
    // A computed column of words takes back what was copied from it, but no number, which would vanish there.
    if (!column ||
        (!column->set && column->kind == Kind::Text && !text.isEmpty() && !model::isRatingWord(text)))
        return std::unexpected(Tr::tr("The block has more columns than there is room for here."));
    if (row >= count && !rows.insert)
        return std::unexpected(Tr::tr("The block has more rows than there is room for here."));
    if (row >= rows.most)
        return std::unexpected(Tr::tr("This table can have at most %L1 rows.").arg(rows.most));
    if (column->kind == Kind::Switch && !model::parseYesNo(text).has_value())
        return std::unexpected(Tr::tr("“%1” is neither yes nor no.").arg(text));
    if (const QString reason = column->refusal && !text.isEmpty() ? column->refusal(row, text) : QString();
        !reason.isEmpty())
        return std::unexpected(reason);
    if (row >= count) {
        rows.insert(project, count, row + 1 - count);
        count = row + 1;
    }
    if (column->set)
        column->set(project, row, text);
    return {};
}

} // namespace

EditModel::EditModel(Session& session, GridRows rows, Columns columns, QObject* parent)
    : GridModel(parent), document_(session.document()), rows_(std::move(rows)),
      makeColumns_(std::move(columns)) {
    connect(&session, &Session::changed, this, &EditModel::refresh);
    refresh();
}

void EditModel::setProblems(const QList<model::Problem>& problems) {
    const bool hadAny = !std::exchange(problems_, problems).isEmpty();
    if ((hadAny || !problems.isEmpty()) && hasIndex(0, 0))
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {ProblemRole});
}

void EditModel::refresh() {
    const model::Project& project = document_.project();
    columns_ = makeColumns_();
    io::OutputTable table{{}, rows_.count(project), [project, columns = columns_](int row) {
                              io::OutputRow cells;
                              for (const GridColumn& column : columns) {
                                  const QString text = column.get(project, row);
                                  cells.push_back(column.kind == Kind::Value ? io::numberOrText(text) : text);
                              }
                              return cells;
                          }};
    std::ranges::transform(columns_, std::back_inserter(table.headings), &GridColumn::heading);
    const int spareRows = canInsertRows() && table.rows < rows_.most ? 1 : 0;
    setTable(std::move(table), spareRows);
}

QVariant EditModel::data(const QModelIndex& index, int role) const {
    const model::Project& project = document_.project();
    const int row = index.row();
    if (!index.isValid() || index.column() >= columns_.size())
        return {};
    const GridColumn& column = columns_[index.column()];
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter |
                                (column.kind == Kind::Value ? Qt::AlignHCenter : Qt::AlignLeft));
    if (row >= rows_.count(project))
        return {};
    const auto problem = [&] {
        const auto found = column.place
                               ? std::ranges::find(problems_, column.place(row), &model::Problem::place)
                               : problems_.end();
        return found == problems_.end() ? QString() : found->message;
    };
    const auto grade = [&] { return column.grade ? column.grade(row) : std::pair<QColor, QString>(); };
    switch (role) {
    case Qt::DisplayRole:
        return column.kind == Kind::Switch ? QVariant() : model::withoutNoise(column.get(project, row));
    case Qt::EditRole: return column.get(project, row);
    case Qt::CheckStateRole:
        if (column.kind != Kind::Switch)
            return {};
        return model::parseYesNo(column.get(project, row)) == true ? Qt::Checked : Qt::Unchecked;
    case Qt::ForegroundRole:
        return grade().first.isValid() ? onGradeFill() : column.set ? QVariant() : colours().figure.muted;
    case Qt::BackgroundRole:
        if (const QColor colour = grade().first; colour.isValid())
            return gradeFill(colour);
        return {};
    case Qt::ToolTipRole: return asToolTip(problem().isEmpty() ? grade().second : problem());
    case ProblemRole: return problem();
    default: return {};
    }
}

Qt::ItemFlags EditModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = GridModel::flags(index);
    if (!index.isValid() || index.column() >= columns_.size() || !columns_[index.column()].set)
        return flags;
    return flags |
           (columns_[index.column()].kind == Kind::Switch ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool EditModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || (role != Qt::EditRole && role != Qt::CheckStateRole))
        return false;
    QString text = role == Qt::EditRole ? value.toString() : (value.toInt() == Qt::Checked ? "yes" : "no");
    const auto study = writing({{index.column(), index.row(), 1, 1}}, [&](int, int) { return text; })();
    if (study)
        document_.replaceStudy(Tr::tr("Typing"), *study);
    else
        emit refused(study.error());
    return study.has_value();
}

std::function<io::Result<model::Study>()> EditModel::writing(const QList<QRect>& blocks,
                                                             const TextAt& textAt) const {
    // The rows are counted here, since counting may ask a widget.
    return [original = document_.project(), rows = rows_, originalCount = table().rows, columns = columns_,
            blocks, textAt]() -> io::Result<model::Study> {
        model::Project project = original;
        int count = originalCount;
        for (const QRect& block : blocks) {
            for (int row = block.top(); row <= block.bottom(); ++row) {
                for (int column = block.left(); column <= block.right(); ++column) {
                    const GridColumn* target = column < columns.size() ? &columns[column] : nullptr;
                    if (const auto written =
                            writeCell(project, rows, count, row, target, model::tidied(textAt(row, column)));
                        !written)
                        return std::unexpected(written.error());
                }
            }
        }
        return project.study;
    };
}

void EditModel::insertRowsAt(int row, int count) {
    document_.edit(Tr::tr("Insert rows"), [&](model::Project& project) {
        rows_.insert(project, std::min(row, table().rows), std::min(count, rows_.most - table().rows));
    });
}

void EditModel::removeRowsIn(const QList<QRect>& blocks) {
    if (!rows_.remove)
        return;
    std::vector<bool> isDoomed(rowCount());
    for (const QRect& block : blocks)
        std::fill_n(isDoomed.begin() + block.top(), block.height(), true);
    document_.edit(Tr::tr("Delete rows"), [&](model::Project& project) {
        for (int end = table().rows; end > 0; --end) {
            int first = end;
            while (first > 0 && isDoomed[first - 1])
                --first;
            if (first < end)
                rows_.remove(project, first, end - first);
            end = first;
        }
    });
}

bool EditModel::swapRows(int one, int other) {
    if (!rows_.swap || std::min(one, other) < 0 || std::max(one, other) >= table().rows)
        return false;
    document_.edit(Tr::tr("Move row"), [&](model::Project& project) { rows_.swap(project, one, other); });
    return true;
}

QModelIndex EditModel::indexOf(const model::Place& place) const {
    for (int column = 0; column < columns_.size(); ++column) {
        for (const int row : {place.indicator, place.object}) {
            if (columns_[column].place && columns_[column].place(row) == place)
                return index(row, column);
        }
    }
    return {};
}

} // namespace ui
