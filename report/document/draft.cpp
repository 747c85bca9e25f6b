#include "report/document/draft.h"

#include "model/tr.h"

#include <QRegularExpression>

namespace report {

void Draft::heading(int level, const QString& text) {
    chapters_ += level == 1 ? 1 : 0;
    sections_ = level == 1 ? 0 : sections_ + 1;
    blocks_ << Heading{level,
                       QString::number(chapters_) + (level == 1 ? "" : "." + QString::number(sections_)),
                       text.simplified()};
}

void Draft::say(const QString& text, Paragraph::Style style) {
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            blocks_ << Paragraph{style, {line.trimmed().replace(u'\t', u' ')}};
    }
}

void Draft::say(QStringList sentences) {
    sentences.removeAll(QString());
    say(sentences.join(u' ').simplified().replace("。 ", "。"));
}

void Draft::explain(const QString& markup) {
    static const QRegularExpression special(R"(\$([^$]+)\$|\{table\}|\{figure\})");
    Paragraph paragraph;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : special.globalMatch(markup)) {
        paragraph.runs << markup.mid(done, match.capturedStart() - done);
        if (match.hasCaptured(1))
            paragraph.runs << parseFormula(match.capturedView(1));
        else
            paragraph.runs << (match.captured() == "{table}" ? nextTable() : nextFigure());
        done = match.capturedEnd();
    }
    paragraph.runs << markup.mid(done);
    blocks_ << paragraph;
}

void Draft::equation(QStringView source) {
    blocks_ << Equation{parseFormula(source), ++equations_};
}

void Draft::table(Table table) {
    if (table.content.rows == 0)
        return;
    table.label = nextTable();
    ++tables_;
    blocks_ << table;
    if (table.content.rows > table.printedRows)
        say(Tr::tr("These are the first %L1 of %L2 rows. The Excel form of this report has them all.")
                .arg(table.printedRows)
                .arg(table.content.rows),
            Paragraph::Style::Note);
}

void Draft::figure(Figure figure, const QString& caption) {
    const QString title = std::exchange(figure.title, {});
    const QString subtitle = std::exchange(figure.subtitle, {});
    blocks_ << Picture{caption.isEmpty() ? title : caption, std::make_shared<const Figure>(std::move(figure)),
                       nextFigure()};
    ++figures_;
    if (caption.isEmpty())
        say(subtitle, Paragraph::Style::Note);
}

void Draft::sheet(const QString& name, const io::OutputTable& table) {
    blocks_ << io::NamedTable{name, table};
}

Label Draft::nextTable() const {
    //: Before the number of a table in a report
    return {Label::Series::Tables, Tr::tr("Table "), tables_ + 1};
}

Label Draft::nextFigure() const {
    //: Before the number of a figure in a report
    return {Label::Series::Figures, Tr::tr("Figure "), figures_ + 1};
}

} // namespace report
