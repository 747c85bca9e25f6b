#pragma once

#include "report/document/docx/word_template.h"
#include "report/document/layout.h"

// A report as an Office Open XML document. Word breaks the lines and pages anew.
namespace report {

io::Result<QByteArray> toDocx(const Report& report, const Layout& layout, const base::Progress& progress);

namespace docx {

// Our styles and lists, beside those of the report's template if it has one.
class Styling {
public:
    explicit Styling(const Report& report);

    // Each of these gives XML.
    QByteArray styles() const;
    QByteArray numbering() const;
    // What a heading or an item needs beyond its style to get its number. A numbered list starts anew at 1.
    QString numbered(const Heading& heading) const;
    QString numbered(const Paragraph& paragraph);
    // With the template's own ids for the styles that it has.
    QString restyled(const QString& xml) const;

    // As Word will show it.
    QString numberOf(const Heading& heading) const;

private:
    const WordTemplate::Style* firms(const QString& name) const;
    QString numberedUnless(const QString& name, int list, int level) const;

    const Report& report_;
    const WordTemplate* template_;
    int lastList_; // of the template
    int numberedLists_ = 0;
};

// The pictures are the relationships "figure1" and so on, in the order of the layout.
QString body(const Report& report, const Layout& layout, Styling& styling);
// Which of "header" and "footer" are ours, and not a template's. They are relationships of those names.
QStringList ownRunning(const Report& report);
QString table(const FittedTable& table);
QString math(const Formula& formula);
QString pageSetUp(const Paper& paper);
// The dots that lead to the number of a page.
QString contentsLeader(const Paper& paper);

// A document with the template's look and no text.
io::Result<QByteArray> blankDocument(const WordTemplate& look);
QByteArray wordFile(const QString& root, const QString& content);
// From the document to a part.
io::OfficePackage::Link linkOf(const QString& id, const QString& type);

// Leaves out the characters that XML forbids.
QString escaped(const QString& text);
QString run(const QString& text, const QString& properties = {});
QString paragraph(const QString& style, const QString& runs, const QString& properties = {});
// `shown` stands until Word works the field out again.
QString field(const QString& instruction, const QString& shown);
// The parts of a field, for one whose result is more than a run.
QString fieldStart(const QString& instruction);
QString fieldEnd();
// In twentieths of a point.
QString twips(double length);

} // namespace docx

} // namespace report
