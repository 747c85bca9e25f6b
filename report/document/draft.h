#pragma once

#include "report/document/blocks.h"

namespace report {

// Collects a report's blocks and numbers them. It sees to it that the text cites every table and figure.
class Draft {
public:
    // `place` is that in the outline.
    void chapter(const QString& title, int place = 0);
    void section(const QString& title);
    // The chapters from here on have letters.
    void startAnnexes();

    // Takes the text as it stands, with spaces for tabs. Each of its lines is a paragraph.
    void say(const QString& text, Paragraph::Style style = Paragraph::Style::Body);
    // One paragraph of those that are not empty.
    void say(const QStringList& sentences, Paragraph::Style style = Paragraph::Style::Body);
    // In the program's own markup, $…$ holds a formula, {table} and {figure} name the next ones, and
    // {table+2} the second after that. `texts` take the places of %1 and so on, as they stand.
    void explain(const QString& markup, const QStringList& texts = {});
    // The same, but it continues the paragraph that has just been written.
    void add(const QString& markup, const QStringList& texts = {});
    // So that nothing is added to it.
    void endParagraph() { open_ = -1; }
    // The rest of the chapter is the user's.
    void startOwnText() { isOwn_ = true; }
    // What only the user can write.
    void prompt(const QString& text);
    void equation(QStringView source);

    // An empty table is left out.
    void table(Table table);
    // The figure's title becomes its caption, unless one is given, and its subtitle a note.
    void figure(Figure figure, const QString& caption = {});
    void picture(Picture picture);
    void sheet(const QString& name, const io::OutputTable& table);

    bool hasSections() const { return sections_ > 0; }
    const QList<Block>& blocks() const { return blocks_; }

private:
    struct Count {
        int done = 0;
        int cited = 0;
    };

    void addHeading(int level, const QString& title);
    Label label(Label::Series series, int ahead = 0);
    Label number(Label::Series series, const QString& caption);
    QList<Paragraph::Run> runsOf(const QString& markup, const QStringList& texts);

    QList<Block> blocks_;
    qsizetype open_ = -1; // the paragraph that citations go into
    bool isInAnnex_ = false;
    bool isOwn_ = false;
    int place_ = 0;
    int chapters_ = 0;
    int sections_ = 0;
    int equations_ = 0;
    Count tables_;
    Count figures_;
};

// With spaces between, as far as their language has them.
QString joined(QStringList sentences);

} // namespace report
