#include "ui/window/main_window.h"

#include "io/project/project_file.h"
#include "io/starters/user_templates.h"
#include "model/grading/closeness.h"
#include "model/grading/scheme.h"
#include "model/language.h"
#include "model/tr.h"
#include "ui/grid/grid.h"
#include "ui/import/import_actions.h"
#include "ui/jobs/background.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/help_window.h"
#include "ui/window/start_page.h"
#include "ui/window/workspace.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace ui {
namespace {

template <class Value>
void addChoices(QMenu* menu, const QList<std::pair<QString, Value>>& choices, Value (*current)(),
                const auto& choose) {
    auto* group = new QActionGroup(menu);
    for (const auto& [text, value] : choices) {
        QAction* action =
            group->addAction(menu->addAction(text, menu, [choose, chosen = value] { choose(chosen); }));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [action, current, own = value] { action->setChecked(own == current()); });
    }
}

} // namespace

MainWindow::MainWindow()
    : files_(document_, this), recovery_(document_, files_), warning_(paragraph({}, "outcome")),
      stack_(new QStackedWidget) {
    QVBoxLayout* content = column({warning_, stack_});
    content->setSpacing(0);
    content->setStretch(1, 1);
    setCentralWidget(frame(content));
    warning_->hide();
    setAcceptDrops(true);
    build();
    connect(&document_, &Document::aboutToReset, this, &MainWindow::closeWorkspace);
    connect(&files_, &ProjectFiles::pathChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::changed, this, &MainWindow::showTitle);
    connect(&document_.undoStack(), &UndoStack::stateChanged, this, &MainWindow::showTitle);
    connect(&recovery_, &Recovery::failureChanged, this, &MainWindow::showRecoveryFailure);
    showWorkspace(false);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize wanted(1400, 860);
        resize(wanted.boundedTo(0.9 * screen()->availableSize()));
        if (size() != wanted)
            setWindowState(Qt::WindowMaximized);
    }
}

// The pages refer to the members, so they must go first. Their jobs need the application, for its fonts.
MainWindow::~MainWindow() {
    closeWorkspace();
    backgroundThreads().waitForDone();
}

// All that has text in it.
void MainWindow::build() {
    delete stack_->widget(0);
    projectActions_.clear();
    setMenuBar(new QMenuBar);
    addStartPage();
    addFileMenu();
    addProjectMenus();
    addViewMenu();
    addHelpMenu();
}

void MainWindow::switchLanguage(const QString& language) {
    if (!files_.mayInterrupt())
        return;
    model::chooseLanguage(language);
    delete findChild<HelpWindow*>();
    const int step = workspace_ ? workspace_->currentStep() : -1;
    closeWorkspace();
    build();
    showWorkspace(step >= 0);
    if (workspace_)
        workspace_->showStep(step);
}

void MainWindow::saveAsTemplate() {
    const QString name =
        askText(this, Tr::tr("Save as a template"), Tr::tr("A template keeps all but the objects. Its name:"),
                document_.project().about.title);
    if (!name.isEmpty() &&
        (!io::hasUserTemplate(name) || ask(this, Tr::tr("Replace the template “%1”?").arg(name),
                                           QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes))
        succeeded(this, io::saveUserTemplate(name, document_.project()));
}

void MainWindow::addStartPage() {
    auto* page = new StartPage;
    stack_->addWidget(page);
    connect(page, &StartPage::newWanted, this, [this] { start(model::Project()); });
    connect(page, &StartPage::openWanted, this, &MainWindow::open);
    connect(page, &StartPage::starterWanted, this, [this](const io::Starter& starter) {
        if (const auto project = await(this, Tr::tr("Opening the project…"), starter.load);
            succeeded(this, project))
            start(*project);
    });
    connect(page, &StartPage::importWanted, this, [this] { openWorkbooks({}); });
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&New"), QKeySequence::New, this, [this] { start(model::Project()); });
    menu->addAction(Tr::tr("&Open…"), QKeySequence::Open, this, [this] { open({}); });
    menu->addAction(Tr::tr("Open a &workbook…"), this, [this] { openWorkbooks({}); });
    QMenu* recent = menu->addMenu(Tr::tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : ProjectFiles::recentPaths())
            recent->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                              [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    projectActions_ << menu->addAction(Tr::tr("&Save"), QKeySequence::Save, &files_, &ProjectFiles::save)
                    << menu->addAction(Tr::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files_,
                                       &ProjectFiles::saveAs)
                    << menu->addAction(Tr::tr("Save as a &template…"), this, &MainWindow::saveAsTemplate)
                    << menu->addAction(Tr::tr("&Close project"), Qt::CTRL | Qt::Key_W, this, [this] {
                           if (files_.start(model::Project()))
                               showWorkspace(false);
                       });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addProjectMenus() {
    QMenu* edit = menuBar()->addMenu(Tr::tr("&Edit"));
    UndoStack& steps = document_.undoStack();
    QAction* undo = edit->addAction(QString(), QKeySequence::Undo, &steps, &UndoStack::undo);
    QAction* redo = edit->addAction(QString(), &steps, &UndoStack::redo);
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    const auto nameSteps = [undo, redo, &steps] {
        undo->setText((Tr::tr("&Undo") + u' ' + withoutMnemonics(steps.undoText())).trimmed());
        redo->setText((Tr::tr("&Redo") + u' ' + withoutMnemonics(steps.redoText())).trimmed());
        undo->setEnabled(steps.canUndo());
        redo->setEnabled(steps.canRedo());
    };
    connect(&steps, &UndoStack::stateChanged, edit, nameSteps);
    nameSteps();
    edit->addSeparator();
    // The rest of the menu is that of the grid in use.
    connect(edit, &QMenu::aboutToShow, this, [this, edit, own = edit->actions()] {
        for (QAction* action : edit->actions().mid(own.size()))
            edit->removeAction(action);
        if (const auto* grid = qobject_cast<Grid*>(focusWidget()))
            edit->addActions(grid->actions());
    });

    steps_ = menuBar()->addMenu(Tr::tr("&Steps"));
    projectActions_ << steps_->menuAction();
}

void MainWindow::listSteps() {
    steps_->clear();
    for (int step = 0; step < workspace_->pages().size(); ++step)
        steps_->addAction(workspace_->pages()[step]->windowTitle(),
                          Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + step), workspace_,
                          [this, step] { workspace_->showStep(step); });
    steps_->addSeparator();
    steps_->addAction(Tr::tr("Train"), Qt::Key_F5, workspace_, &Workspace::train);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    addChoices<Appearance>(menu->addMenu(Tr::tr("&Appearance")),
                           {{Tr::tr("As the system"), Appearance::System},
                            {Tr::tr("Light"), Appearance::Light},
                            {Tr::tr("Dark"), Appearance::Dark}},
                           chosenAppearance, chooseAppearance);
    addChoices<QString>(
        menu->addMenu(Tr::tr("&Language")),
        {{Tr::tr("As the system"), {}}, {"English", "en"}, {"简体中文", "zh_CN"}}, model::chosenLanguage,
        [this](const QString& language) { later(this, [this, language] { switchLanguage(language); }); });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Manual"), Qt::Key_F1, this, [this] {
        auto* shown = findChild<HelpWindow*>();
        (shown ? shown : new HelpWindow(this))
            ->open(workspace_ ? workspace_->pages()[workspace_->currentStep()]->help : "window.md");
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("&About Postgrade"), this, [this] {
        QMessageBox::about(this, "Postgrade",
                           Tr::tr("Postgrade %1 grades projects against standards with a fuzzy BP network.")
                               .arg(QCoreApplication::applicationVersion()));
    });
    menu->addAction(Tr::tr("About &Qt"), this, [this] { QMessageBox::aboutQt(this); });
}

bool MainWindow::start(const model::Project& project, const Origin& origin) {
    if (!files_.start(project, origin))
        return false;
    showWorkspace(true);
    return true;
}

void MainWindow::open(const QString& path) {
    if (!path.isEmpty() && io::suffixOf(path) != "pgrade")
        openWorkbooks({path});
    else if (files_.open(path))
        showWorkspace(true);
}

// A study that is ready is trained at once, so that its grades are the next thing seen.
void MainWindow::openWorkbooks(const QStringList& paths) {
    const std::optional<model::Project> project = importProject(this, paths);
    if (!project || !start(*project))
        return;
    document_.undoStack().resetClean();
    if (isOnlyRanked(project->grading()) ||
        (readStandards(project->grading()).isReady() && project->grading().objectCount() > 0)) {
        workspace_->train();
        workspace_->showStep(Page::Purpose::Results);
    } else {
        workspace_->showStep(1);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
}

// Later, so that the program that the files came from need not wait for the preview.
void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    later(this, [this, paths] { paths.size() == 1 ? open(paths.front()) : openWorkbooks(paths); });
}

void MainWindow::offerRecovery() {
    for (const QString& orphan : Recovery::orphans()) {
        const auto project =
            await(this, Tr::tr("Opening the project…"), [&] { return io::openProject(orphan); });
        if (!project) {
            if (ask(this,
                    Tr::tr("Unsaved work was left behind, but cannot be opened. Delete it?") + u'\n' +
                        project.error(),
                    QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes)
                Recovery::remove(orphan);
            continue;
        }
        const Origin origin = Recovery::originOf(orphan);
        const QString title = project->about.title.isEmpty() ? Tr::tr("Untitled") : project->about.title;
        const QString question =
            Tr::tr("Postgrade was not closed properly. Open the unsaved work on “%1”, from %2?")
                .arg(origin.path.isEmpty() ? title : QDir::toNativeSeparators(origin.path),
                     QLocale().toString(QFileInfo(orphan).lastModified(), QLocale::ShortFormat));
        const auto answer =
            ask(this, question, QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel,
                {{QMessageBox::Discard, Tr::tr("Delete it")}});
        if (answer == QMessageBox::Discard)
            Recovery::remove(orphan);
        if (answer == QMessageBox::Open && start(*project, origin)) {
            document_.undoStack().resetClean();
            recovery_.adopt(orphan);
            return;
        }
    }
}

void MainWindow::showWorkspace(bool isShown) {
    closeWorkspace();
    for (QAction* action : projectActions_)
        action->setEnabled(isShown);
    if (isShown) {
        workspace_ = new Workspace(document_, stack_);
        stack_->setCurrentIndex(stack_->addWidget(workspace_));
        listSteps();
        const bool isTrained = document_.project().trained.network || document_.project().trained.fitted;
        workspace_->showStep(isTrained ? Page::Purpose::Results : Page::Purpose::Other);
    } else {
        stack_->currentWidget()->setFocus();
    }
    showTitle();
}

void MainWindow::closeWorkspace() {
    delete std::exchange(workspace_, nullptr);
}

void MainWindow::showTitle() {
    setWindowTitle(workspace_ ? files_.displayName().replace("[*]", "[*][*]") + "[*] — Postgrade"
                              : "Postgrade[*]");
    setWindowModified(!document_.undoStack().isClean());
}

void MainWindow::showRecoveryFailure(const QString& failure) {
    warning_->setText(
        Tr::tr("Your changes have no recovery copy, so a crash would lose them. Save the project now.") +
        u'\n' + failure);
    warning_->setVisible(!failure.isEmpty());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (isActionWaiting()) {
        event->ignore();
        later(this, [this] { close(); });
        return;
    }
    event->setAccepted(files_.mayDiscard());
    QSettings().setValue("geometry", saveGeometry());
}

} // namespace ui
