#include "ui/widgets/text_field.h"

namespace ui {

QLineEdit* textField(const QString& name, const std::function<void(QLineEdit* field)>& commit) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, commit] {
        field->setModified(false);
        commit(field);
    });
    return field;
}

} // namespace ui
