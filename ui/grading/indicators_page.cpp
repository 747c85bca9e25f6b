#include "ui/grading/indicators_page.h"

#include "model/text/typed.h"
#include "model/tr.h"
#include "model/weighting/weights.h"
#include "ui/grading/study_grids.h"
#include "ui/grading/widgets/criteria_tree.h"
#include "ui/widgets/text_field.h"

namespace ui {

using Field = model::Place::Field;

IndicatorsPage::IndicatorsPage(GradingSession& session)
    : GradingPage(
          session, Tr::tr("Indicators"),
          Tr::tr("What is measured. Write Economy/Income for a criterion within a criterion. An object's "
                 "grade is never better than that of a veto. No advice is given on what is settled.")),
      title_(addField(Tr::tr("Project title"), &model::Metadata::title)),
      description_(addField(Tr::tr("Description"), &model::Metadata::description)),
      grid_(addTableEditing(indicatorsModel(session, this), io::Content::Standards)) {
    grid_->setPlaceholder(Tr::tr(
        "Type the first indicator in the row above, paste a table from Excel or Word, or import one."));
    auto* tree = new CriteriaTree(session);
    connect(tree, &CriteriaTree::indicatorChosen, this,
            [this](int indicator) { jumpTo({Field::IndicatorName, indicator}); });

    QHBoxLayout* fields = row({title_, description_});
    fields->setStretch(0, 1);
    fields->setStretch(1, 2);
    addToBody(frame(fields));
    addToBody(split(Qt::Horizontal, grid_, 73, tree, 27), 1);
}

QLineEdit* IndicatorsPage::addField(const QString& name, QString model::Metadata::* member) {
    QLineEdit* edit = textField(name, [this, member](const QLineEdit* field) {
        document_.edit(Tr::tr("Typing"), [&](model::Project& project) {
            project.about.*member = model::tidied(field->text());
        });
    });
    edit->setPlaceholderText(name);
    return edit;
}

void IndicatorsPage::refresh() {
    showText(title_, document_.project().about.title);
    showText(description_, document_.project().about.description);
}

StepStatus IndicatorsPage::status() const {
    const auto count = static_cast<int>(std::ranges::count_if(session_.study().indicators, model::isStudied));
    return statusOf(count, Tr::tr("%n indicator(s)", nullptr, count));
}

QList<model::Problem> IndicatorsPage::problems() const {
    return problemsIn({Field::IndicatorName, Field::Weight, Field::Importance, Field::Type});
}

void IndicatorsPage::jumpTo(const model::Place& place) {
    grid_->jumpTo(place);
}

} // namespace ui
