#include "ui/reporting/rich_text.h"

#include "model/report/outline.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QTextList>
#include <QTextTable>

#include <algorithm>

namespace ui {
namespace {

using model::Passage;
using Style = model::Prose::Style;

// Or 10⁴ m³ would become 104 m3.
QString textOf(const QTextFragment& fragment) {
    const QTextCharFormat::VerticalAlignment alignment = fragment.charFormat().verticalAlignment();
    const bool isRaised = alignment == QTextCharFormat::AlignSuperScript;
    QString text = fragment.text()
                       .remove(QChar::ObjectReplacementCharacter)
                       .replace(QChar::Nbsp, u' ')
                       .replace(QChar::LineSeparator, u'\n');
    if (!isRaised && alignment != QTextCharFormat::AlignSubScript)
        return text;
    const QString plain = "0123456789+-−()";
    const QString small = isRaised ? "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾" : "₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎";
    for (QChar& letter : text)
        letter =
            plain.contains(letter) && !fragment.text().contains(u'[') ? small[plain.indexOf(letter)] : letter;
    return text;
}

class Reader {
public:
    explicit Reader(const std::function<std::optional<Passage>(const QString&)>& pictureAt)
        : pictureAt_(pictureAt) {}

    QList<Passage> read(QTextFrame::iterator at) {
        QList<Passage> passages;
        for (; !at.atEnd(); ++at) {
            if (const auto* table = qobject_cast<QTextTable*>(at.currentFrame()))
                passages << read(*table);
            else if (at.currentFrame())
                passages << read(at.currentFrame()->begin());
            else
                passages << read(at.currentBlock());
        }
        return passages;
    }

private:
    QList<Passage> read(const QTextBlock& block) {
        const bool isNumbered =
            block.textList() && block.textList()->format().style() <= QTextListFormat::ListDecimal;
        const Style style = block.blockFormat().headingLevel() > 0 ? Style::Heading
                            : isNumbered                           ? Style::Numbered
                            : block.textList()                     ? Style::Bullet
                                                                   : Style::Body;
        QList<Passage> passages;
        QString text;
        const auto endText = [&] {
            for (const Passage& line : model::passagesOf(std::exchange(text, {})))
                passages << model::Prose{std::get<model::Prose>(line).text, style};
        };
        for (auto at = block.begin(); !at.atEnd(); ++at) {
            const QTextCharFormat format = at.fragment().charFormat();
            text += textOf(at.fragment());
            if (const std::optional<Passage> picture =
                    format.isImageFormat() ? pictureAt_(format.toImageFormat().name()) : std::nullopt) {
                endText();
                passages << QList<Passage>(at.fragment().length(), *picture);
            }
        }
        endText();
        return passages;
    }

    // A merged cell has its text in its first place. Pictures in cells follow the table.
    QList<Passage> read(const QTextTable& table) {
        model::OwnTable own;
        QList<Passage> others;
        for (int row = 0; row < table.rows(); ++row) {
            QStringList& cells = own.rows.emplace_back();
            for (int column = 0; column < table.columns(); ++column) {
                const QTextTableCell cell = table.cellAt(row, column);
                QStringList lines;
                for (const Passage& passage :
                     cell.row() == row && cell.column() == column ? read(cell.begin()) : QList<Passage>()) {
                    if (const auto* prose = std::get_if<model::Prose>(&passage))
                        lines << prose->text;
                    else
                        others << passage;
                }
                cells << lines.join(u' ').simplified();
            }
        }
        if (own.rows.size() * own.rows.front().size() == 1)
            return model::passagesOf(own.rows.front().front()) + others;
        return QList<Passage>{own} + others;
    }

    const std::function<std::optional<Passage>(const QString&)>& pictureAt_;
};

} // namespace

QList<Passage> passagesIn(const QTextDocument& document,
                          const std::function<std::optional<Passage>(const QString&)>& pictureAt) {
    return Reader(pictureAt).read(document.rootFrame()->begin());
}

QList<Passage> passagesInPlain(const QString& text) {
    static const QRegularExpression listMark(R"(^\s*([•·*-]|\(?\d+[.)、])$)");
    const QString lines = QString(text).remove(u'\r');
    model::OwnTable table;
    for (const QString& line : lines.split(u'\n', Qt::SkipEmptyParts))
        table.rows << line.split(u'\t');
    const auto isRow = [&](const QStringList& cells) {
        return cells.size() > 1 && cells.size() == table.rows.front().size();
    };
    const auto isIndented = [](const QStringList& cells) {
        return cells.front().isEmpty() || cells.front().contains(listMark);
    };
    const bool isTable = table.rows.size() > 1 && std::ranges::all_of(table.rows, isRow) &&
                         !std::ranges::all_of(table.rows, isIndented);
    return isTable ? QList<Passage>{table} : model::passagesOf(lines);
}

model::OwnPicture pictureOf(const QImage& image) {
    constexpr int mostPixels = 2400;
    constexpr qsizetype mostLosslessBytes = 1 << 20;
    QImage flat(image.size()
                    .scaled(image.size().boundedTo({mostPixels, mostPixels}), Qt::KeepAspectRatio)
                    .expandedTo({1, 1}),
                QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(),
                              image.scaled(flat.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    const auto saved = [&](const char* format, int quality) {
        QBuffer buffer;
        flat.save(&buffer, format, quality);
        return buffer.data();
    };
    const QByteArray png = saved("PNG", 60);
    return {{}, png.size() > mostLosslessBytes ? saved("JPEG", 90) : png};
}

} // namespace ui
