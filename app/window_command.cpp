#include "commands.h"

#include "ui/appearance.h"
#include "ui/main_window.h"

#include <QApplication>

namespace app {
namespace {

Outcome<> run(const QString& project) {
    ui::applyAppearance();
    ui::MainWindow window;
    window.show();
    if (!project.isEmpty())
        window.open(project);
    window.offerRecovery();
    QApplication::exec();
    return {};
}

} // namespace

Command windowCommand(const QString& project) {
    return {.needs = Needs::Display, .run = [project] { return run(project); }};
}

} // namespace app
