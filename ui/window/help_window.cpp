#include "ui/window/help_window.h"

#include "io/files.h"
#include "model/language.h"
#include "model/tr.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QStyle>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace ui {
namespace {

// As the hosts of Markdown name a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

// Empty if there is no such page.
QString markdownOf(const QString& page) {
    return QString::fromUtf8(io::readFile(":/docs/" + page).value_or(QByteArray()));
}

QList<QTextBlock> headingsOf(const QTextDocument& document) {
    QList<QTextBlock> headings;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0)
            headings << block;
    }
    return headings;
}

void restyle(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 0 ? 16 : format.topMargin());
        format.setLineHeight(118, QTextBlockFormat::ProportionalHeight);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderCollapse(true);
            format.setBorderBrush(colours().figure.grid);
            format.setCellPadding(5);
            format.setCellSpacing(0);
            table->setFormat(format);
            // After a block of code, Qt puts a blank line and plain type into a table's first cell.
            QTextCursor first = table->cellAt(0, 0).firstCursorPosition();
            const QString heading = table->cellAt(0, 0).lastCursorPosition().block().text();
            first.setPosition(table->cellAt(0, 0).lastPosition(), QTextCursor::KeepAnchor);
            QTextCharFormat bold;
            bold.setFontWeight(QFont::Bold);
            first.insertText(heading, bold);
        }
    }
}

} // namespace

HelpWindow::HelpWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), pages_(new QListWidget), text_(new QTextBrowser) {
    setWindowTitle(Tr::tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, parent->size() * 0.8, parent->geometry()));
    for (const auto& [page, title] : {std::pair{"window.md", Tr::tr("The window")},
                                      {"weights.md", Tr::tr("Weights and panels")},
                                      {"judgement.md", Tr::tr("Standards and judgement from data")},
                                      {"plan.md", Tr::tr("Plan against actual")},
                                      {"explanations.md", Tr::tr("Explaining a grade")},
                                      {"method.md", Tr::tr("The method")},
                                      {"tables.md", Tr::tr("Tables and limits")},
                                      {"prediction.md", Tr::tr("Prediction studies")},
                                      {"networks.md", Tr::tr("Networks and trainers")},
                                      {"texture.md", Tr::tr("Image texture")},
                                      {"reports.md", Tr::tr("Reports and figures")},
                                      {"command-line.md", Tr::tr("The command line")},
                                      {"accuracy.md", Tr::tr("Measured accuracy")}})
        (new QListWidgetItem(title, pages_))->setData(Qt::UserRole, page);
    pages_->setAccessibleName(Tr::tr("Contents"));
    pages_->setProperty("look", "roomy");
    pages_->setFixedWidth(13 * fontMetrics().height());
    text_->setAccessibleName(windowTitle());
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(20);
    setLayout(row({pages_, text_}));

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            load(item->data(Qt::UserRole).toString());
    });
    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.isRelative())
            open(link.toString());
        else
            QDesktopServices::openUrl(link);
    });
    new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
}

// In the user's language, if the page has been translated.
void HelpWindow::load(const QString& page) {
    page_ = page.section(u'.', 0, 0) + ".md";
    const QString translated =
        markdownOf(QString(page_).replace(".md", u'.' + model::currentLanguage().left(2) + ".md"));
    text_->setMarkdown(translated.isEmpty() ? markdownOf(page_) : translated);
    restyle(*text_->document());
}

// A translation has the same headings as its original, so a link may name the heading of either.
void HelpWindow::open(const QString& link) {
    show();
    activateWindow();
    text_->setFocus();
    load(link.startsWith(u'#') ? page_ : link.section(u'#', 0, 0));
    const QSignalBlocker blocker(pages_);
    pages_->setCurrentIndex(
        pages_->model()->match(pages_->model()->index(0, 0), Qt::UserRole, page_).value(0));
    QTextDocument original;
    original.setMarkdown(markdownOf(page_));
    const QList<QTextBlock> shown = headingsOf(*text_->document());
    const QList<QTextBlock> originals = headingsOf(original);
    const QString anchor = link.section(u'#', 1);
    for (int index = 0; index < shown.size() && !anchor.isEmpty(); ++index) {
        if (anchorOf(shown[index].text()) == anchor || anchorOf(originals.value(index).text()) == anchor)
            text_->verticalScrollBar()->setValue(
                qRound(text_->document()->documentLayout()->blockBoundingRect(shown[index]).top()));
    }
}

} // namespace ui
