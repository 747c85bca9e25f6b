#include "ui/reporting/cover_form.h"

#include "model/tr.h"
#include "report/document/docx/word_template.h"
#include "ui/jobs/background.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

namespace ui {

using model::ReportOptions;

CoverForm::CoverForm(Document& document)
    : document_(document), language_(new QComboBox), mostObjects_(new QSpinBox), templateName_(paragraph()),
      dropTemplate_(button(Tr::tr("Remove"), [this] {
          change([](ReportOptions& options) {
              options.templateName.clear();
              options.wordTemplate.clear();
          });
      })) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 4, 0, 0);
    addField(form, Tr::tr("Title"), &ReportOptions::title);
    addField(form, Tr::tr("Authors"), &ReportOptions::authors);
    addField(form, Tr::tr("Organisation"), &ReportOptions::organisation);
    addField(form, Tr::tr("Date"), &ReportOptions::date);
    fields_.back().first->setPlaceholderText(Tr::tr("The day of export"));

    language_->addItems({Tr::tr("As the window"), "English", "简体中文"});
    language_->setAccessibleName(Tr::tr("Language"));
    form->addRow(Tr::tr("Language"), language_);
    connect(language_, &QComboBox::activated, this, [this](int index) {
        change([&](ReportOptions& options) { options.language = static_cast<model::ReportLanguage>(index); });
    });
    form->addRow(
        Tr::tr("Word template"),
        row({button(Tr::tr("Choose…", "a file"), [this] { chooseTemplate(); }), dropTemplate_, nullptr}));
    form->addRow(QString(), templateName_);
    addSwitch(form, Tr::tr("Greyscale figures"), &ReportOptions::greyscale);

    mostObjects_->setRange(1, ReportOptions::objectsLimit);
    mostObjects_->setKeyboardTracking(false);
    mostObjects_->setAccessibleName(Tr::tr("Most objects described one by one"));
    connect(mostObjects_, &QSpinBox::valueChanged, this,
            [this](int count) { change([&](ReportOptions& options) { options.mostObjects = count; }); });
    QFrame* limit = frame(row({label(mostObjects_->accessibleName()), nullptr, mostObjects_}));
    addSwitch(form, Tr::tr("Give the experts' names"), &ReportOptions::namesExperts);
    form->addRow(limit);
    for (QWidget* ofGrading : std::initializer_list<QWidget*>{limit, switches_.back().first})
        ofGrading->setVisible(document.project().find<model::GradingStudy>() != nullptr);
}

void CoverForm::addField(QFormLayout* form, const QString& name, QString ReportOptions::* member) {
    QLineEdit* edit = textField(name, [this, member](const QLineEdit* field) {
        change([&](ReportOptions& options) { options.*member = field->text().simplified(); });
    });
    form->addRow(name, edit);
    fields_.append({edit, member});
}

void CoverForm::addSwitch(QFormLayout* form, const QString& name, bool ReportOptions::* member) {
    auto* box = new QCheckBox(name);
    connect(box, &QCheckBox::clicked, this,
            [this, member](bool isOn) { change([&](ReportOptions& options) { options.*member = isOn; }); });
    form->addRow(box);
    switches_.append({box, member});
}

void CoverForm::chooseTemplate() {
    const QString path = askOpenPath(this, Tr::tr("Word template"),
                                     Tr::tr("Word documents and templates (%1)").arg("*.docx *.dotx") + ";;" +
                                         Tr::tr("All files (*)"));
    if (path.isEmpty())
        return;
    const io::Result<QByteArray> file =
        await(this, Tr::tr("Reading the template…"), [&] { return report::loadWordTemplate(path); });
    if (succeeded(this, file))
        change([&](ReportOptions& options) {
            options.templateName = QFileInfo(path).fileName();
            options.wordTemplate = *file;
        });
}

void CoverForm::change(const std::function<void(ReportOptions&)>& edit) {
    document_.edit(Tr::tr("Change the report"), [&](model::Project& project) { edit(project.report); });
}

void CoverForm::refresh() {
    const ReportOptions options = document_.project().report;
    const QSignalBlocker quiet(mostObjects_);
    for (const auto& [edit, member] : fields_)
        showText(edit, options.*member);
    for (const auto& [box, member] : switches_)
        box->setChecked(options.*member);
    fields_.front().first->setPlaceholderText(document_.project().about.title);
    language_->setCurrentIndex(static_cast<int>(options.language));
    mostObjects_->setValue(options.mostObjects);
    dropTemplate_->setVisible(!options.wordTemplate.isEmpty());
    templateName_->setText(
        options.wordTemplate.isEmpty()
            ? Tr::tr("Any Word file of your firm's gives the report its styles, page set-up, headers and "
                     "footers.")
            : Tr::tr("%1. The preview shows its page; its styles, headers and footers are in the Word file.")
                  .arg(options.templateName));
}

} // namespace ui
