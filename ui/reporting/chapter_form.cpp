#include "ui/reporting/chapter_form.h"

#include "model/tr.h"
#include "report/compose/compose.h"
#include "ui/jobs/later.h"
#include "ui/reporting/inset.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QMenu>
#include <QToolButton>

namespace ui {

using model::Chapter;
using model::ReportSection;

ChapterForm::ChapterForm(Document& document)
    : document_(document), title_(label({}, "strong")), generated_(new QCheckBox(Tr::tr("Postgrade's text"))),
      takeDraft_(button(Tr::tr("Edit the draft"),
                        [this] {
                            commit();
                            change([this](Chapter& chapter) {
                                chapter.passages = draft_ + chapter.passages;
                                chapter.hasGeneratedText = false;
                            });
                        })),
      editor_(new PassageEditor) {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    generated_->setToolTip(Tr::tr("Untick it to have only your own text in this chapter."));
    connect(generated_, &QCheckBox::clicked, this,
            [this](bool isOn) { change([&](Chapter& chapter) { chapter.hasGeneratedText = isOn; }); });
    takeDraft_->setToolTip(
        Tr::tr("Makes the drafted recommendations your own text. They then no longer follow the results."));

    editor_->setPlaceholderText(Tr::tr("Write here, or paste text, pictures and tables from Word or Excel. "
                                       "It follows what Postgrade writes in the chapter."));
    editor_->installEventFilter(this);
    editor_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    editor_->setMinimumHeight(80);
    pause_.setSingleShot(true);
    pause_.setInterval(500);
    connect(editor_, &QTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&pause_, &QTimer::timeout, this, [this] { later(this, [this] { commit(); }); });

    QHBoxLayout* head = row({title_, takeDraft_, generated_});
    head->setStretchFactor(title_, 1);
    QVBoxLayout* whole = column({frame(head), tools(), editor_});
    whole->setStretchFactor(editor_, 1);
    setLayout(whole);
    setFocusProxy(editor_);
}

QWidget* ChapterForm::tools() {
    using enum model::Prose::Style;
    const auto tool = [this](const QString& text, model::Prose::Style style) {
        auto* made = new QToolButton;
        made->setText(text);
        connect(made, &QToolButton::clicked, this, [this, style] { editor_->toggle(style); });
        return made;
    };
    auto* insert = new QToolButton;
    insert->setText(Tr::tr("Insert") + " ▾");
    insert->setPopupMode(QToolButton::InstantPopup);
    insert->setMenu(new QMenu(insert));
    connect(insert->menu(), &QMenu::aboutToShow, this, [this, insert] { fillMenu(insert->menu()); });
    return frame(row({tool(Tr::tr("Subheading"), Heading), tool("• " + Tr::tr("List"), Bullet),
                      tool("1. " + Tr::tr("List"), Numbered), insert, nullptr}));
}

void ChapterForm::fillMenu(QMenu* menu) {
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->addAction(Tr::tr("Picture…"), this, [this] {
        if (const QString path =
                askOpenPath(this, Tr::tr("Insert a picture"),
                            Tr::tr("Pictures (%1)").arg("*.png *.jpg *.jpeg *.bmp *.tif *.tiff"));
            !path.isEmpty())
            editor_->insertPictureFile(path);
    });
    menu->addAction(Tr::tr("Table…"), this, [this] {
        if (const std::optional<model::Passage> table =
                editInset(this, model::OwnTable{{}, QList<QStringList>(10, QStringList(3))}))
            editor_->insert({*table});
    });
    const std::array kinds{menu->addMenu(Tr::tr("A table of the study")),
                           menu->addMenu(Tr::tr("A chart of the study"))};
    QHash<QString, QMenu*> items;
    for (const auto& [exhibit, title] : editor_->placeables()) {
        QMenu* parent = kinds.at(exhibit.isChart ? 1 : 0);
        if (!exhibit.item.isEmpty() && !items.contains(exhibit.kind))
            items[exhibit.kind] = parent->addMenu(withoutMnemonics(title));
        (exhibit.item.isEmpty() ? parent : items[exhibit.kind])
            ->addAction(withoutMnemonics(exhibit.item.isEmpty() ? title : exhibit.item), this,
                        [this, exhibit] { editor_->insert({exhibit}); });
    }
    for (QMenu* kind : kinds)
        kind->setEnabled(!kind->isEmpty());
}

std::optional<Chapter> ChapterForm::chapter() const {
    const QList<Chapter> outline = outlineOf(document_.project());
    const auto found = std::ranges::find(outline, key_, &Chapter::key);
    return found == outline.end() ? std::nullopt : std::optional(*found);
}

void ChapterForm::change(const std::function<void(Chapter&)>& edit) {
    const Chapter before = chapter().value_or(Chapter{key_});
    Chapter changed = before;
    edit(changed);
    if (changed != before)
        document_.edit(Tr::tr("Change the report"),
                       [&](model::Project& project) { setChapter(project, changed); });
}

void ChapterForm::commit() {
    pause_.stop();
    if (!editor_->document()->isModified())
        return;
    editor_->document()->setModified(false);
    shown_ = editor_->passages();
    change([&](Chapter& chapter) { chapter.passages = shown_; });
}

bool ChapterForm::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A shortcut may be about to save or close the project.
    const bool isShortcut = event->type() == QEvent::ShortcutOverride &&
                            dynamic_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier);
    if ((event->type() == QEvent::FocusOut || isShortcut) && !signalsBlocked())
        commit();
    return false;
}

void ChapterForm::turnTo(const model::ChapterKey& key) {
    if (key == key_)
        return;
    commit();
    key_ = key;
    editor_->setPassages(shown_ = {});
    refresh();
}

void ChapterForm::setDraft(const QList<model::Passage>& draft) {
    draft_ = draft;
    refresh();
}

void ChapterForm::refresh() {
    const Chapter own = chapter().value_or(Chapter{key_});
    const bool hasText = key_.section != ReportSection::Contents && key_.section != ReportSection::Annex;
    setEnabled(hasText);
    title_->setText(report::titleOf(document_.project(), own));
    generated_->setChecked(own.hasGeneratedText);
    const bool isDraft = key_.section == ReportSection::Recommendations;
    takeDraft_->setVisible(isDraft && own.hasGeneratedText && !draft_.isEmpty());
    generated_->setVisible(hasText && key_.section != ReportSection::Own &&
                           key_.section != ReportSection::Lessons);
    if (!editor_->document()->isModified() && own.passages != shown_)
        editor_->setPassages(shown_ = own.passages);
}

} // namespace ui
