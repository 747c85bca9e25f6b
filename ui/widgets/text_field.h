#pragma once

#include <QLineEdit>

#include <functional>

namespace ui {

// Hands over its text on Enter, or when it loses the focus. Until then, showText() leaves what is typed
// alone.
QLineEdit* textField(const QString& name, const std::function<void(QLineEdit* field)>& commit);

} // namespace ui
