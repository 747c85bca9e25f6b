#include "ui/reporting/inset.h"

#include "base/overloaded.h"
#include "model/tr.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPainter>
#include <QTableWidget>

namespace ui {
namespace {

auto& captionOf(auto& inset) {
    return *std::visit(base::Overloaded{[](auto& each)
                                            requires requires { each.caption; }
                                        { return &each.caption; },
                                        [](auto& prose) { return &prose.text; }},
                                        inset);
}

void drawCorner(QPainter& painter, const QRect& box, const QList<QStringList>& rows, int line) {
    const auto columns = static_cast<int>(std::min<qsizetype>(rows.front().size(), 4));
    for (int row = 0; row < box.height() / line; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QRect cell(box.left() + column * box.width() / columns, box.top() + row * line,
                             box.width() / columns, line);
            painter.setPen(colours().figure.grid);
            painter.drawRect(cell);
            painter.setPen(colours().figure.text);
            painter.drawText(
                cell, Qt::AlignCenter,
                painter.fontMetrics().elidedText(rows[row][column], Qt::ElideRight, cell.width() - 6));
        }
    }
}

QTableWidget* gridOf(const QList<QStringList>& rows) {
    constexpr int spare = 5;
    auto* grid = new QTableWidget(static_cast<int>(rows.size()) + spare,
                                  static_cast<int>(rows.front().size()) + spare);
    grid->setAccessibleName(Tr::tr("Table"));
    grid->horizontalHeader()->hide();
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column)
            grid->setItem(row, column, new QTableWidgetItem(rows[row][column]));
    }
    return grid;
}

// Without empty rows, or empty columns at the right.
QList<QStringList> rowsOf(const QTableWidget& grid) {
    QList<QStringList> rows;
    int width = 0;
    for (int row = 0; row < grid.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < grid.columnCount(); ++column) {
            cells << grid.model()->index(row, column).data().toString().simplified();
            width = cells.back().isEmpty() ? width : std::max(width, column + 1);
        }
        if (!cells.join(QString()).isEmpty())
            rows << cells;
    }
    for (QStringList& cells : rows)
        cells.resize(width);
    return rows;
}

} // namespace

QImage thumbnailOf(const model::Passage& inset, const QString& title, const QWidget& editor) {
    constexpr int width = 300;
    constexpr int margin = 6;
    const int line = editor.fontMetrics().height() + 4;
    const auto* picture = std::get_if<model::OwnPicture>(&inset);
    const auto* table = std::get_if<model::OwnTable>(&inset);
    const QImage image = picture ? QImage::fromData(picture->file) : QImage();
    const QSize shown =
        image.size().scaled(image.size().boundedTo({width - 2 * margin, 120}), Qt::KeepAspectRatio);
    const QRect box(margin, margin, width - 2 * margin,
                    picture
                        ? shown.height()
                        : line * (table ? static_cast<int>(std::min<qsizetype>(table->rows.size(), 3)) : 1));
    const QRect whole(0, 0, width, box.height() + line + 2 * margin);

    QImage thumbnail(whole.size() * editor.devicePixelRatio(), QImage::Format_RGB32);
    thumbnail.setDevicePixelRatio(editor.devicePixelRatio());
    thumbnail.fill(colours().window);
    QPainter painter(&thumbnail);
    painter.setFont(editor.font());
    const auto write = [&](const QRect& room, const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(room, Qt::AlignCenter,
                         editor.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    };
    if (picture)
        painter.drawImage(
            QRect({(width - shown.width()) / 2, margin}, shown),
            image.scaled(shown * editor.devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    else if (table)
        drawCorner(painter, box, table->rows, line);
    else
        write(box, title, colours().accent);
    const QString caption = captionOf(inset);
    write({margin, box.bottom() + 3, box.width(), line},
          caption.isEmpty() ? Tr::tr("Double-click to give it a caption") : caption,
          caption.isEmpty() ? colours().figure.muted : colours().figure.text);
    return thumbnail;
}

std::optional<model::Passage> editInset(QWidget* parent, model::Passage inset) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Caption"));
    auto* caption = new QLineEdit(captionOf(inset));
    caption->setAccessibleName(Tr::tr("Caption"));
    caption->setMinimumWidth(380);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(captioned(caption));
    auto* table = std::get_if<model::OwnTable>(&inset);
    QTableWidget* grid = table ? gridOf(table->rows) : nullptr;
    if (grid) {
        layout->addWidget(grid, 1);
        dialog.resize(760, 440);
    }
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    captionOf(inset) = caption->text().simplified();
    if (table)
        table->rows = rowsOf(*grid);
    if (table && table->rows.isEmpty())
        return std::nullopt;
    return inset;
}

} // namespace ui
