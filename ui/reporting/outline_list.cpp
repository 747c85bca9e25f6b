#include "ui/reporting/outline_list.h"

#include "model/tr.h"
#include "report/compose/compose.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QListWidget>
#include <QToolButton>

namespace ui {

using model::Chapter;
using model::ReportSection;

OutlineList::OutlineList(Document& document) : document_(document), list_(new QListWidget) {
    list_->setAccessibleName(Tr::tr("Chapters"));
    list_->setSpacing(1);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        Chapter chapter = outline_[list_->row(item)];
        chapter.isOmitted = item->checkState() != Qt::Checked;
        edit([&](model::Project& project) { setChapter(project, chapter); });
    });
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int index) { choose(outline_.value(index).key); });
    connect(list_, &QListWidget::itemDoubleClicked, this, &OutlineList::rename);

    const auto tool = [this](const QString& text, const QKeySequence& key, const std::function<void()>& act,
                             const QString& sign = {}) {
        QAction* action = list_->addAction(text, key, this, act);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setIconText(sign.isEmpty() ? text : sign);
        auto* made = new QToolButton;
        made->setDefaultAction(action);
        made->setAccessibleName(text);
        return made;
    };
    QHBoxLayout* tools = row({tool(Tr::tr("Add…"), Qt::Key_Insert, [this] { add(); }),
                              tool(Tr::tr("Rename…"), Qt::Key_F2, [this] { rename(); }),
                              tool(Tr::tr("Remove"), QKeySequence::Delete, [this] { remove(); }), nullptr,
                              tool(
                                  Tr::tr("Move up"), Qt::ALT | Qt::Key_Up, [this] { move(-1); }, "↑"),
                              tool(Tr::tr("Move down"), Qt::ALT | Qt::Key_Down, [this] { move(1); }, "↓")});
    setLayout(column({list_, frame(tools)}));
    setFocusProxy(list_);
}

int OutlineList::current() const {
    const auto found = std::ranges::find(outline_, current_, &Chapter::key);
    return found == outline_.end() ? 0 : static_cast<int>(found - outline_.begin());
}

void OutlineList::choose(const model::ChapterKey& key) {
    current_ = key;
    emit chosen(model::ChapterKey(key));
    refresh();
}

void OutlineList::edit(const std::function<void(model::Project&)>& change) {
    document_.edit(Tr::tr("Change the report"), change);
}

void OutlineList::add() {
    const QString title = askText(this, Tr::tr("Add a chapter"), Tr::tr("Its title:"));
    if (title.isEmpty())
        return;
    model::ChapterKey key;
    edit([&](model::Project& project) { key = addChapter(project, current() + 1, title); });
    choose(key);
}

void OutlineList::rename() {
    const QString before = report::titleOf(document_.project(), outline_[current()]);
    const QString title = askText(this, Tr::tr("Rename the chapter"), Tr::tr("Its title:"), before);
    Chapter chapter = outline_[current()];
    chapter.title = title;
    if (!title.isEmpty() && title != before)
        edit([&](model::Project& project) { setChapter(project, chapter); });
}

// The contents stay in front.
void OutlineList::move(int step) {
    const int from = current();
    if (from > 0 && from + step > 0 && from + step < outline_.size())
        edit([&](model::Project& project) { moveChapter(project, from, from + step); });
}

void OutlineList::remove() {
    const model::ChapterKey key = outline_[current()].key;
    choose(outline_[std::max(current() - 1, 0)].key);
    edit([&](model::Project& project) { removeChapter(project, key); });
}

void OutlineList::setStates(const QList<model::ChapterKey>& printed,
                            const QList<model::ChapterKey>& unwritten) {
    printed_ = printed;
    unwritten_ = unwritten;
    refresh();
}

void OutlineList::refresh() {
    outline_ = outlineOf(document_.project());
    if (outline_[current()].key != current_) {
        choose(outline_[current()].key);
        return;
    }
    const QSignalBlocker quiet(list_);
    while (list_->count() > outline_.size())
        delete list_->item(list_->count() - 1);
    for (int index = 0; const Chapter& chapter : std::as_const(outline_)) {
        QListWidgetItem* item = index < list_->count() ? list_->item(index) : new QListWidgetItem(list_);
        const bool isLine = chapter.key.section == ReportSection::Annex;
        const bool isUnwritten = !chapter.isOmitted && unwritten_.contains(chapter.key);
        const bool isEmpty =
            printed_ && !printed_->contains(chapter.key) && !chapter.isOmitted && !isLine && index > 0;
        const QString title = report::titleOf(document_.project(), chapter);
        item->setText(isLine        ? "—— " + title + " ——"
                      : isUnwritten ? Tr::tr("%1 (to write)").arg(title)
                      : isEmpty     ? Tr::tr("%1 (nothing to report)").arg(title)
                                    : title);
        item->setForeground(isUnwritten         ? colours().warning
                            : isEmpty || isLine ? colours().figure.muted
                                                : colours().figure.text);
        item->setCheckState(chapter.isOmitted ? Qt::Unchecked : Qt::Checked);
        ++index;
    }
    list_->setCurrentRow(current());
}

} // namespace ui
