#include "ui/widgets/choice.h"

namespace ui {

QComboBox* choiceBox(Document& document, const QString& name, const QStringList& items,
                     const std::function<int(const model::Project&)>& get,
                     const std::function<void(model::Project&, int)>& set) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems(items);
    const auto follow = [box, &document, get] { box->setCurrentIndex(get(document.project())); };
    follow();
    QObject::connect(&document, &Document::changed, box, follow);
    QObject::connect(box, &QComboBox::activated, &document, [&document, name, set](int index) {
        document.edit(name, [&](model::Project& project) { set(project, index); });
    });
    return box;
}

} // namespace ui
