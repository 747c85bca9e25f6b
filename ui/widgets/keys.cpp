#include "ui/widgets/keys.h"

#include <QPushButton>

namespace ui {
namespace {

QPushButton* withKey(QPushButton* button, const QKeySequence& keys) {
    button->setShortcut(keys);
    button->setToolTip((button->toolTip() + u'\n' + keys.toString(QKeySequence::NativeText)).trimmed());
    return button;
}

} // namespace

QPushButton* withImportKey(QPushButton* button) {
    return withKey(button, Qt::CTRL | Qt::Key_I);
}

QPushButton* withExportKey(QPushButton* button) {
    return withKey(button, Qt::CTRL | Qt::Key_E);
}

} // namespace ui
