#include "ui/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace ui {

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString& language) {
    QSettings().setValue("language", language);
}

void installTranslations() {
    const QLocale locale = chosenLanguage().isEmpty() ? QLocale::system() : QLocale(chosenLanguage());
    const QString language = locale.language() == QLocale::Chinese ? "zh_CN" : "en";
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(name + language, folder))
            QCoreApplication::installTranslator(translator);
    };
    install("qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("postgrade_", ":/translations");
}

} // namespace ui
