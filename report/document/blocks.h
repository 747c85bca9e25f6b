#pragma once

#include "base/overloaded.h"
#include "base/progress.h"
#include "io/table/write_table.h"
#include "report/document/formula.h"
#include "report/document/style.h"
#include "report/figure/figure.h"

#include <memory>

#include <QImage>

// A report as plain data, composed once for every format. No text in it is markup.
namespace report {

struct WordTemplate;

// "Table 3": a number that Word keeps up to date, between the words of its language.
struct Label {
    enum class Series : std::uint8_t { Tables, Figures };

    Series series = Series::Tables;
    QString word;   // with the space that follows it
    int number = 0; // 0 for something without a caption

    QString text() const { return word + QString::number(number); }
};

struct Heading {
    int level = 1; // 1 or 2
    QString number;
    QString text;
    bool isAnnex = false;
    int chapter = 0; // its place in the outline
};

struct Paragraph {
    using Style = ParagraphStyle;
    using Run = std::variant<QString, Formula, Label>;

    Style style = Style::Body;
    QList<Run> runs;
    int number = 0;     // in a numbered list
    bool isOwn = false; // in the user's part of its chapter

    // Without its formulas.
    QString text() const {
        QString all;
        for (const Run& run : runs)
            std::visit(base::Overloaded{[&](const QString& words) { all += words; },
                                        [&](const Label& label) { all += label.text(); },
                                        [](const Formula&) {}},
                       run);
        return all;
    }
};

struct Equation {
    Formula formula;
    int number = 0;
};

struct Table {
    static constexpr int mostPrintedRows = 2000;

    QString caption;
    io::OutputTable content;
    QString sheet;          // its name in the workbook; without one it is only printed
    int decimals = 3;       // as printed, in a column that is not all whole numbers
    bool isMatrix = false;  // whole numbers have the decimals too
    int keyColumns = 1;     // repeated in each part of a table that is too wide for a page
    bool hasGroups = false; // a first cell that repeats the one above is left blank
    QList<int> strongRows;  // in bold
    QList<int> keptColumns; // even if they are empty
    int printedRows = mostPrintedRows;
    Label label;
};

// A picture of the user's.
struct Photo {
    QByteArray file; // PNG or JPEG
    QImage image;
};

struct Picture {
    using Content = std::variant<std::shared_ptr<const Figure>, Photo>; // a figure has no titles of its own

    QString caption;
    Content content;
    Label label;
    QString note;
};

// A NamedTable is for the workbook alone.
using Block = std::variant<Heading, Paragraph, Equation, Table, Picture, io::NamedTable>;

struct Report {
    QString title;
    QString subtitle;
    QStringList byline; // authors, organisation and date, as far as they are known
    QString authors;
    bool isChinese = false;
    bool greyscale = false;
    Paper paper;
    TextStyle body = styles::body(false);
    std::shared_ptr<const WordTemplate> wordTemplate; // null for our own look
    // The words that the writers need, in the report's language.
    QString contentsTitle; // empty for no list of contents
    QString continued;     // the caption of a table's later parts, with %1 for its label
    QString annexNumber;   // with %1 for its letter
    QString summarySheet;
    QList<Block> blocks;
};

} // namespace report
