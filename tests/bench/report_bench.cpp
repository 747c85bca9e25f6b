// Previews and exports a project's report in the real window. Prints each step's time and the longest stall
// of the event loop. Usage: report_bench PROJECT

#include "support/driver.h"
#include "ui/appearance.h"
#include "ui/language.h"
#include "ui/reporting/preview.h"
#include "ui/widgets/step_rail.h"

#include <QElapsedTimer>
#include <QProgressBar>
#include <QPushButton>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cstdio>

namespace {

// `step` may restart the clock.
void measure(const QString& name, const std::function<void(QElapsedTimer&)>& step) {
    QElapsedTimer clock;
    QElapsedTimer sinceTick;
    qint64 longestStall = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout,
                     [&] { longestStall = std::max(longestStall, sinceTick.restart()); });
    ticker.start(1);
    clock.start();
    sinceTick.start();
    step(clock);
    std::printf("| %s | %lld | %lld |\n", qUtf8Printable(name), clock.elapsed(),
                std::max(longestStall, sinceTick.elapsed()));
    std::fflush(stdout);
}

// Presses Cancel once the bar is half full, and times from then.
void cancelHalfway(QTimer& user, QElapsedTimer& clock) {
    QObject::connect(&user, &QTimer::timeout, [&] {
        const QWidget* dialog = QApplication::activeModalWidget();
        const auto* bar = dialog ? dialog->findChild<QProgressBar*>() : nullptr;
        if (bar && bar->value() >= 50) {
            user.stop();
            clock.restart();
            dialog->findChild<QPushButton*>()->click();
        }
    });
    user.start(1);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName("PostgradeBench");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    ui::installTranslations();
    ui::applyAppearance();
    const QTemporaryDir folder;
    support::Driver app(QApplication::arguments().value(1));
    app.window.resize(1366, 768);
    while (app.document().isGrading())
        QTest::qWait(1);

    std::puts("| In the window | ms | Longest stall, ms |\n|---|---|---|");
    auto* preview = app.window.findChild<ui::Preview*>();
    measure("Preview", [&](QElapsedTimer& /*clock*/) {
        auto* rail = app.window.findChild<ui::StepRail*>();
        rail->setCurrentRow(rail->count() - 1);
        while (preview->pages().isEmpty())
            QTest::qWait(1);
    });
    measure(QString("Scroll through %1 pages").arg(preview->pages().size()), [&](QElapsedTimer& /*clock*/) {
        for (int page = 0; page < preview->pages().size(); ++page) {
            preview->scrollTo(page);
            QTest::qWait(2);
        }
    });
    for (const auto& [button, suffix] :
         {std::pair("Word report…", "docx"), {"PDF…", "pdf"}, {"Excel…", "xlsx"}}) {
        app.chooseFile(folder.filePath(QString("report.") + suffix));
        measure(QString("Write ") + suffix,
                [&, name = button](QElapsedTimer& /*clock*/) { app.click(name); });
    }
    measure("From Cancel until it has stopped", [&](QElapsedTimer& clock) {
        QTimer user;
        cancelHalfway(user, clock);
        app.chooseFile(folder.filePath("cancelled.docx"));
        app.click("Word report…");
    });
    return QFileInfo::exists(folder.filePath("report.docx")) &&
                   !QFileInfo::exists(folder.filePath("cancelled.docx"))
               ? 0
               : 1;
}
