// Does a whole job in the real window, and prints each step's time and the longest stall of the event loop.
// Usage: window_bench PROJECT OBJECTS OUTPUT

#include "support/driver.h"
#include "ui/appearance.h"
#include "ui/language.h"

#include <QElapsedTimer>
#include <QScrollBar>
#include <QStandardPaths>

#include <cstdio>

namespace {

void measure(support::Driver& app, const char* name, const std::function<void()>& step) {
    QElapsedTimer whole;
    QElapsedTimer sinceTick;
    qint64 longestStall = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout,
                     [&] { longestStall = std::max(longestStall, sinceTick.restart()); });
    ticker.start(1);
    whole.start();
    sinceTick.start();
    step();
    while (app.document().isGrading())
        QTest::qWait(1);
    QCoreApplication::processEvents();
    std::printf("| %s | %lld | %lld |\n", name, whole.elapsed(), std::max(longestStall, sinceTick.elapsed()));
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList paths = QApplication::arguments().mid(1);
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName("PostgradeBench");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    ui::installTranslations();
    ui::applyAppearance();

    support::Driver app(paths.value(0));
    app.window.resize(1366, 768);
    const auto control = [&](Qt::Key key) { app.press(key, Qt::ControlModifier); };
    std::puts("| In the window | ms | Longest stall, ms |\n|---|---|---|");
    control(Qt::Key_3);
    measure(app, "Import and grade", [&] {
        app.chooseFile(paths.value(1));
        app.onDialog([](QDialog* dialog) { support::Driver::click(dialog, "Import"); });
        app.click("Import…");
    });
    control(Qt::Key_3);
    measure(app, "Scroll, 20 jumps", [&] {
        QScrollBar* bar = app.grid()->verticalScrollBar();
        for (int jump = 1; jump <= 20; ++jump) {
            bar->setValue(bar->maximum() / 20 * jump);
            QTest::qWait(1);
        }
    });
    measure(app, "Edit a cell and regrade", [&] { app.typeRow(1, 1, {"77"}); });
    measure(app, "Undo", [&] { control(Qt::Key_Z); });
    measure(app, "Select all", [&] { control(Qt::Key_A); });
    measure(app, "Train and regrade", [&] {
        const auto before = app.document().project().trained;
        app.press(Qt::Key_F5);
        while (app.document().project().trained == before)
            QTest::qWait(1);
    });
    measure(app, "Show results", [&] { control(Qt::Key_8); });
    for (const char* tab : {"Explanation", "Table", "Heat map", "Sensitivity"})
        measure(app, tab, [&] {
            app.openTab(tab);
            while (!ui::backgroundThreads().waitForDone(0))
                QTest::qWait(1);
        });
    measure(app, "Visit the other steps", [&] {
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_7})
            control(key);
    });
    measure(app, "Save", [&] {
        app.chooseFile(paths.value(2));
        app.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    });
    measure(app, "Reopen and grade", [&] { app.window.open(paths.value(2)); });
    return 0;
}
