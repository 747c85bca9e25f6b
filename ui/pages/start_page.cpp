#include "ui/pages/start_page.h"

#include "model/tr.h"
#include "ui/project_files.h"
#include "ui/widgets/parts.h"

#include <QDir>
#include <QListWidget>

namespace ui {
namespace {

QPushButton* card(const QString& title, const QString& description, const std::function<void()>& action) {
    QPushButton* made = button({}, action, "card");
    made->setAccessibleName(title);
    made->setAccessibleDescription(description);
    made->setCursor(Qt::PointingHandCursor);
    QVBoxLayout* layout = column({label(title, "strong"), paragraph(description, "muted"), nullptr});
    layout->setContentsMargins(16, 14, 16, 6);
    layout->setSpacing(4);
    made->setLayout(layout);
    made->setFixedHeight(4 * made->fontMetrics().height() + 26);
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return made;
}

QFrame* masthead() {
    QLabel* logo = label();
    logo->setPixmap(QIcon(":/postgrade.svg").pixmap(56));
    QVBoxLayout* names =
        column({label("Postgrade", "masthead"),
                label(Tr::tr("Project post-evaluation: from your standards to grades that you can defend."),
                      "muted")});
    names->setSpacing(0);
    QHBoxLayout* layout = row({logo, frame(names), nullptr});
    layout->setSpacing(16);
    return frame(layout);
}

} // namespace

StartPage::StartPage() : recent_(new QListWidget) {
    QHBoxLayout* fresh = row(
        {card(Tr::tr("New project"), Tr::tr("Type or paste your own indicators, standards and objects."),
              [this] { emit newWanted(); }),
         card(Tr::tr("Import standards"), Tr::tr("Start from a table in an Excel workbook or a CSV file."),
              [this] { emit importWanted(); }),
         card(Tr::tr("Open project"), Tr::tr("Carry on with a saved .pgrade file."),
              [this] { emit openWanted({}); })});
    QHBoxLayout* bundled = row({});
    for (const Starter& starter : starters())
        (starter.kind == Starter::Kind::Blank ? fresh : bundled)
            ->addWidget(
                card(starter.title, starter.description, [this, starter] { emit starterWanted(starter); }));
    fresh->setSpacing(12);
    bundled->setSpacing(12);

    recent_->setAccessibleName(Tr::tr("Recent projects"));
    recent_->setProperty("look", "recent");
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(recent_, signal, this, [this](const QModelIndex& index) {
            if (isVisible()) // a click may also count as activating
                emit openWanted(index.data(Qt::UserRole).toString());
        });

    QFrame* content = frame(column({masthead(), label(Tr::tr("Start"), "section"), frame(fresh),
                                    label(Tr::tr("Examples and templates"), "section"), frame(bundled),
                                    label(Tr::tr("Recent projects"), "section"), recent_}));
    content->setMaximumWidth(1000);
    QHBoxLayout* centred = row({nullptr, content, nullptr});
    centred->setStretch(1, 1000);
    centred->setContentsMargins(24, 44, 24, 36);
    setLayout(centred);
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    recent_->clear();
    for (const QString& path : ProjectFiles::recentPaths()) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(
            file.completeBaseName() + "   —   " + QDir::toNativeSeparators(file.path()), recent_);
        item->setData(Qt::UserRole, path);
    }
    if (recent_->count() == 0)
        recent_->addItem(Tr::tr("Projects that you save will be listed here."));
    recent_->setEnabled(!ProjectFiles::recentPaths().isEmpty());
}

} // namespace ui
