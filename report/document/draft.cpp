#include "report/document/draft.h"

#include "model/tr.h"

#include <QRegularExpression>

namespace report {
namespace {

using enum Label::Series;

// A to Z, and then AA, BB and so on, as Word has it.
QString lettersOf(int number) {
    const auto [rounds, letter] = std::div(number - 1, 26);
    return {rounds + 1, QChar(u'A' + letter)};
}

} // namespace

QString joined(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(u' ').simplified().replace("。 ", "。");
}

void Draft::chapter(const QString& title, int place) {
    ++chapters_;
    sections_ = 0;
    place_ = place;
    isOwn_ = false;
    addHeading(1, title);
}

void Draft::section(const QString& title) {
    ++sections_;
    addHeading(2, title);
}

void Draft::addHeading(int level, const QString& title) {
    const QString own = isInAnnex_ ? lettersOf(chapters_) : QString::number(chapters_);
    const QString number = level > 1    ? own + u'.' + QString::number(sections_)
                           : isInAnnex_ ? Tr::tr("Annex %1").arg(own)
                                        : own;
    blocks_ << Heading{level, number, title.simplified(), isInAnnex_, place_};
    endParagraph();
}

void Draft::startAnnexes() {
    isInAnnex_ = true;
    chapters_ = 0;
}

void Draft::say(const QString& text, Paragraph::Style style) {
    for (const QString& line : text.split(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        const auto* last = blocks_.isEmpty() ? nullptr : std::get_if<Paragraph>(&blocks_.constLast());
        const int number = style == Paragraph::Style::Numbered ? 1 + (last ? last->number : 0) : 0;
        if (style != Paragraph::Style::Note)
            open_ = style == Paragraph::Style::Body ? blocks_.size() : -1;
        blocks_ << Paragraph{style, {line.trimmed().replace(u'\t', u' ')}, number, isOwn_};
    }
}

void Draft::say(const QStringList& sentences, Paragraph::Style style) {
    say(joined(sentences), style);
}

QList<Paragraph::Run> Draft::runsOf(const QString& markup, const QStringList& texts) {
    static const QRegularExpression special(R"(\$([^$]+)\$|\{(table|figure)(\+\d+)?\}|%(\d))");
    QList<Paragraph::Run> runs;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : special.globalMatch(markup)) {
        runs << markup.mid(done, match.capturedStart() - done);
        if (match.hasCaptured(1))
            runs << parseFormula(match.capturedView(1));
        else if (match.hasCaptured(4))
            runs << texts.value(match.captured(4).toInt() - 1).simplified();
        else
            runs << label(match.captured(2) == "table" ? Tables : Figures, match.captured(3).toInt());
        done = match.capturedEnd();
    }
    return runs << markup.mid(done);
}

void Draft::explain(const QString& markup, const QStringList& texts) {
    open_ = blocks_.size();
    blocks_ << Paragraph{.runs = runsOf(markup, texts), .isOwn = isOwn_};
}

void Draft::add(const QString& markup, const QStringList& texts) {
    if (open_ < 0) {
        explain(markup, texts);
        return;
    }
    QList<Paragraph::Run>& runs = std::get<Paragraph>(blocks_[open_]).runs;
    runs << runsOf((std::get<QString>(runs.back()).endsWith(u'。') ? "" : " ") + markup, texts);
}

void Draft::prompt(const QString& text) {
    say(Tr::tr("[To write: %1]").arg(text.simplified()), Paragraph::Style::Prompt);
}

void Draft::equation(QStringView source) {
    blocks_ << Equation{parseFormula(source), ++equations_};
    endParagraph();
}

void Draft::table(Table table) {
    if (table.content.rows == 0)
        return;
    table.label = number(Tables, table.caption);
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
    picture({.caption = caption.isEmpty() ? title : caption,
             .content = std::make_shared<const Figure>(std::move(figure)),
             .note = caption.isEmpty() ? subtitle : QString()});
}

void Draft::picture(Picture picture) {
    picture.label = number(Figures, picture.caption);
    blocks_ << picture;
}

void Draft::sheet(const QString& name, const io::OutputTable& table) {
    blocks_ << io::NamedTable{name, table};
}

// Whatever lies before the one that is cited counts as cited too, since that ends a range.
Label Draft::label(Label::Series series, int ahead) {
    Count& count = series == Tables ? tables_ : figures_;
    count.cited = std::max(count.cited, count.done + 1 + ahead);
    //: Before the number of a table or a figure in a report
    return {series, series == Tables ? Tr::tr("Table ") : Tr::tr("Figure "), count.done + 1 + ahead};
}

Label Draft::number(Label::Series series, const QString& caption) {
    if (caption.trimmed().isEmpty())
        return {};
    Count& count = series == Tables ? tables_ : figures_;
    if (count.cited <= count.done)
        add(series == Tables ? Tr::tr("See {table} (%1).") : Tr::tr("See {figure} (%1)."), {caption});
    Label own = label(series);
    ++count.done;
    return own;
}

} // namespace report
