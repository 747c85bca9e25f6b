#include "ui/reporting/passage_editor.h"

#include "model/tr.h"
#include "report/compose/exhibit_list.h"
#include "ui/jobs/background.h"
#include "ui/reporting/inset.h"
#include "ui/reporting/rich_text.h"
#include "ui/widgets/dialogs.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QImageReader>
#include <QMimeData>
#include <QScrollBar>
#include <QTextList>

namespace ui {
namespace {

using model::Passage;
using Style = model::Prose::Style;

constexpr auto scheme = "inset:";

QTextListFormat::Style listStyleOf(Style style) {
    return style == Style::Numbered ? QTextListFormat::ListDecimal : QTextListFormat::ListDisc;
}

Style styleOf(const QTextBlock& block) {
    if (const QTextList* list = block.textList())
        return list->format().style() == listStyleOf(Style::Numbered) ? Style::Numbered : Style::Bullet;
    return block.blockFormat().headingLevel() > 0 ? Style::Heading : Style::Body;
}

// An item joins the list above it.
void restyle(const QTextBlock& block, Style style) {
    QTextCursor cursor(block);
    if (block.textList())
        block.textList()->remove(block);
    QTextBlockFormat paragraph;
    paragraph.setBottomMargin(5);
    paragraph.setHeadingLevel(style == Style::Heading ? 2 : 0);
    cursor.setBlockFormat(paragraph);
    QTextCharFormat letters;
    letters.setFontWeight(style == Style::Heading ? QFont::Bold : QFont::Normal);
    cursor.setBlockCharFormat(letters);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(letters);
    if (style != Style::Bullet && style != Style::Numbered)
        return;
    if (block.previous().isValid() && styleOf(block.previous()) == style)
        block.previous().textList()->add(block);
    else
        cursor.createList(listStyleOf(style));
}

// A document from the clipboard may name any address, but only pictures on this computer are read.
class PastedDocument : public QTextDocument {
public:
    static QImage imageAt(const QUrl& url) {
        if (url.scheme() == "data")
            return QImage::fromData(QByteArray::fromBase64(url.path().section(u',', 1).toLatin1()));
        QImageReader reader(url.isLocalFile() && url.host().isEmpty() && !url.path().startsWith("//")
                                ? url.toLocalFile()
                                : QString());
        reader.setAutoTransform(true);
        return reader.read();
    }

protected:
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return QString(); }
};

} // namespace

PassageEditor::PassageEditor() {
    setAccessibleName(Tr::tr("Your text"));
    setTabChangesFocus(true);
    setProperty("look", "card");
    document()->setIndentWidth(24);
}

void PassageEditor::setPassages(const QList<Passage>& passages) {
    clear();
    QTextCursor cursor(document());
    restyle(cursor.block(), Style::Body);
    write(cursor, passages);
    document()->clearUndoRedoStacks();
    document()->setModified(false);
}

QList<Passage> PassageEditor::passages() const {
    return passagesIn(*document(), std::bind_front(&PassageEditor::insetAt, this));
}

std::optional<Passage> PassageEditor::insetAt(const QString& source) const {
    const int index = source.startsWith(scheme) ? source.section(u':', 1).toInt() : -1;
    return index >= 0 && index < insets_.size() ? std::optional(insets_[index]) : std::nullopt;
}

QTextImageFormat PassageEditor::formatOf(const Passage& inset) {
    if (!insets_.contains(inset))
        insets_ << inset;
    QTextImageFormat format;
    format.setName(scheme + QString::number(insets_.indexOf(inset)));
    return format;
}

QVariant PassageEditor::loadResource(int /*type*/, const QUrl& name) {
    const std::optional<Passage> inset = insetAt(name.toString());
    if (!inset)
        return {};
    QString title;
    if (const auto* placed = std::get_if<model::PlacedExhibit>(&*inset)) {
        const auto found = std::ranges::find_if(placeables_, [&](const Placeable& each) {
            return each.exhibit.kind == placed->kind && each.exhibit.isChart == placed->isChart;
        });
        title = report::titleOf(found == placeables_.end() ? placed->kind : found->title, placed->item);
    }
    return thumbnailOf(*inset, title, *this);
}

// Plain text goes on in the paragraph where the cursor is, and all else takes paragraphs of its own.
void PassageEditor::write(QTextCursor& cursor, const QList<Passage>& passages) {
    for (bool isFirst = true; const Passage& passage : passages) {
        const auto* prose = std::get_if<model::Prose>(&passage);
        const bool goesOn = std::exchange(isFirst, false) && prose && prose->style == Style::Body;
        if (!goesOn && !cursor.atBlockStart())
            cursor.insertBlock();
        if (!goesOn)
            restyle(cursor.block(), prose ? prose->style : Style::Body);
        if (prose)
            cursor.insertText(prose->text, cursor.blockCharFormat());
        else
            cursor.insertImage(formatOf(passage));
    }
    if (!passages.isEmpty() && !std::holds_alternative<model::Prose>(passages.back()))
        cursor.insertBlock(cursor.blockFormat(), {});
}

void PassageEditor::insert(const QList<Passage>& passages) {
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    if (!passages.isEmpty())
        cursor.removeSelectedText();
    write(cursor, passages);
    cursor.endEditBlock();
    setTextCursor(cursor);
    setFocus();
}

void PassageEditor::toggle(Style style) {
    QTextCursor cursor = textCursor();
    const Style wanted = styleOf(cursor.block()) == style ? Style::Body : style;
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.position() <= cursor.selectionEnd(); block = block.next())
        restyle(block, wanted);
    cursor.endEditBlock();
    setFontWeight(wanted == Style::Heading ? QFont::Bold : QFont::Normal);
    setFocus();
}

model::OwnPicture PassageEditor::encoded(const QImage& image) {
    return await(this, Tr::tr("Reading the picture…"), [&] { return pictureOf(image); });
}

void PassageEditor::insertPictureFile(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (const QImage image = await(this, Tr::tr("Reading the picture…"), [&] { return reader.read(); });
        image.isNull())
        showError(this,
                  io::located(QDir::toNativeSeparators(path),
                              Tr::tr("This is not a picture that can be read. Use PNG, JPEG, BMP or TIFF.")));
    else
        insert({encoded(image)});
}

// Qt's own would lose the style of the first paragraph.
QMimeData* PassageEditor::createMimeDataFromSelection() const {
    const std::unique_ptr<QTextDocument> part(document()->clone());
    QTextCursor cursor(part.get());
    for (const auto& [from, side] : {std::pair(textCursor().selectionEnd(), QTextCursor::End),
                                     {textCursor().selectionStart(), QTextCursor::Start}}) {
        cursor.setPosition(from);
        cursor.movePosition(side, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    }
    auto* mime = new QMimeData;
    mime->setHtml(part->toHtml());
    mime->setText(part->toPlainText().remove(QChar::ObjectReplacementCharacter));
    return mime;
}

bool PassageEditor::canInsertFromMimeData(const QMimeData* source) const {
    return source->hasImage() || source->hasUrls() || QTextEdit::canInsertFromMimeData(source);
}

// Excel offers cells as a picture too, so a picture is taken only if there is nothing better.
QList<Passage> PassageEditor::pasted(const QMimeData& source) {
    PastedDocument document;
    document.setHtml(source.html());
    const QImage whole = source.hasImage() ? source.imageData().value<QImage>() : QImage();
    const QString text = source.text();
    int lost = 0;
    const QList<Passage> passages = passagesIn(document, [&](const QString& address) {
        return insetAt(address).or_else([&] {
            const QImage image = PastedDocument::imageAt(QUrl(address));
            lost += image.isNull() ? 1 : 0;
            return image.isNull() ? std::nullopt : std::optional<Passage>(encoded(image));
        });
    });
    if (passages.isEmpty() && !whole.isNull())
        return {encoded(whole)};
    if (lost > 0)
        showError(this, Tr::tr("%n picture(s) did not come with the text. Copy and paste each by itself.",
                               nullptr, lost));
    return passages.isEmpty() && lost == 0 ? passagesInPlain(text) : passages;
}

void PassageEditor::insertFromMimeData(const QMimeData* source) {
    const QList<QUrl> files = source->urls();
    if (files.isEmpty() || !files.front().isLocalFile()) {
        insert(pasted(*source));
        return;
    }
    for (const QUrl& file : files)
        insertPictureFile(file.toLocalFile());
}

void PassageEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF at =
        event->position() + QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const std::optional<Passage> inset = insetAt(document()->documentLayout()->imageAt(at));
    if (!inset) {
        QTextEdit::mouseDoubleClickEvent(event);
        return;
    }
    QTextCursor cursor(document());
    cursor.setPosition(document()->documentLayout()->hitTest(at, Qt::ExactHit));
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    if (const std::optional<Passage> edited = editInset(this, *inset))
        cursor.insertImage(formatOf(*edited));
}

void PassageEditor::keyPressEvent(QKeyEvent* event) {
    const bool endsHeading = event->matches(QKeySequence::InsertParagraphSeparator) &&
                             styleOf(textCursor().block()) == Style::Heading && textCursor().atBlockEnd();
    QTextEdit::keyPressEvent(event);
    if (!endsHeading)
        return;
    restyle(textCursor().block(), Style::Body);
    setFontWeight(QFont::Normal);
}

} // namespace ui
