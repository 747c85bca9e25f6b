#pragma once

#include "report/document/blocks.h"

namespace report {

// Collects a report's blocks, and numbers them.
class Draft {
public:
    void heading(int level, const QString& text);
    // Takes the text as it stands, with spaces for tabs. Each of its lines is a paragraph.
    void say(const QString& text, Paragraph::Style style = Paragraph::Style::Body);
    // One paragraph of those that are not empty.
    void say(QStringList sentences);
    // Only for the program's own sentences: $…$ holds a formula, and {table} and {figure} name the next ones.
    void explain(const QString& markup);
    void equation(QStringView source);
    // An empty table is left out.
    void table(Table table);
    // The figure's title becomes its caption, unless one is given, and its subtitle a note.
    void figure(Figure figure, const QString& caption = {});
    void sheet(const QString& name, const io::OutputTable& table);

    bool hasSections() const { return sections_ > 0; }
    const QList<Block>& blocks() const { return blocks_; }

private:
    Label nextTable() const;
    Label nextFigure() const;

    QList<Block> blocks_;
    int chapters_ = 0;
    int sections_ = 0;
    int equations_ = 0;
    int tables_ = 0;
    int figures_ = 0;
};

} // namespace report
