#include "model/prediction/study.h"

#include "model/prediction/setting_text.h"
#include "model/text/typed.h"

#include <QCryptographicHash>

namespace model::prediction {

Project projectOf(Study study) {
    Project project = newProject();
    project.prediction = std::make_shared<Study>(std::move(study));
    return project;
}

Study& edit(Project& project) {
    const auto copy = std::make_shared<Study>(*project.prediction);
    project.prediction = copy;
    return *copy;
}

int rowCount(const Columns& columns) {
    return columns.isEmpty() ? 0 : static_cast<int>(columns.front().cells.size());
}

QList<int> columnsWith(const Columns& columns, Role role) {
    QList<int> found;
    for (int index = 0; index < columns.size(); ++index) {
        if (columns[index].role == role)
            found << index;
    }
    return found;
}

int findColumn(const Columns& columns, const QString& name) {
    const auto matching = [&](const auto& matches) {
        QList<int> found;
        for (int index = 0; index < columns.size(); ++index) {
            if (matches(columns[index].name))
                found << index;
        }
        return found;
    };
    const auto bare = [](const QString& text) { return nameKey(splitTrailingBrackets(text).first); };
    const QString key = nameKey(name);
    const QString bareKey = bare(name);
    QList<int> found = matching([&](const QString& each) { return each == name; });
    if (found.isEmpty())
        found = matching([&](const QString& each) { return nameKey(each) == key; });
    if (!found.isEmpty())
        return found.front();
    found = matching([&](const QString& each) { return bare(each) == key || nameKey(each) == bareKey; });
    return found.size() == 1 ? found.front() : -1;
}

QString unitOf(const Column& column) {
    return column.unit.isEmpty() ? splitTrailingBrackets(column.name).second : column.unit;
}

QString labelOf(const Columns& columns, int row) {
    const auto labels = std::ranges::find(columns, Role::Label, &Column::role);
    return labels == columns.end() || labels->cells[row].isEmpty() ? QString::number(row + 1)
                                                                   : labels->cells[row];
}

QByteArray inputsHash(const Study& study) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&](const QStringList& texts) { hash.addData(texts.join(u'\n').toUtf8() + '\t'); };
    for (const Column& column : study.columns) {
        if (column.role == Role::Ignored)
            continue;
        add({column.name, column.unit, keyOf(column.role), keyOf(column.type)});
        add(column.cells);
    }
    // Only what differs from the defaults, so that a new setting makes no saved model stale.
    for (const SettingText& setting : settingTexts()) {
        if (const QString text = setting.get(study.settings);
            setting.topic != Topic::Comparison && text != setting.get({}))
            add({setting.key, text});
    }
    return hash.result().toHex();
}

} // namespace model::prediction
