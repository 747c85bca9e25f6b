#pragma once

#include <QString>

namespace ui {

// `en`, `zh_CN`, or empty to follow the system.
QString chosenLanguage();
// Takes effect at the next start.
void chooseLanguage(const QString& language);

void installTranslations();

} // namespace ui
