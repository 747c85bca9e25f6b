#include "commands.h"

#include "ui/appearance.h"
#include "ui/main_window.h"

#include <QApplication>

namespace app {

Outcome<> run(const WindowCommand& command) {
    ui::applyAppearance();
    ui::MainWindow window;
    window.show();
    if (!command.project.isEmpty())
        window.open(command.project);
    window.offerRecovery();
    QApplication::exec();
    return {};
}

} // namespace app
