#include "ui/grading/widgets/sheets_dialog.h"

#include "io/panel/blank_sheets.h"
#include "model/limits.h"
#include "model/panel/pooling.h"
#include "model/text/typed.h"
#include "model/tr.h"
#include "model/weighting/criteria.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace ui {

SheetsDialog::SheetsDialog(QWidget* parent, GradingSession& session, bool withScores)
    : QDialog(parent), session_(session), experts_(new QPlainTextEdit), indicators_(new QListWidget),
      comparisons_(new QCheckBox(Tr::tr("Ask for pairwise comparisons too"))), cards_(new QSpinBox) {
    const model::GradingStudy& study = session.study();
    setWindowTitle(Tr::tr("Blank sheets"));
    resize(680, 480);
    experts_->setAccessibleName(Tr::tr("Experts, one to a line"));
    experts_->setTabChangesFocus(true);
    for (const model::Expert& expert : study.experts)
        experts_->appendPlainText(expert.name);
    indicators_->setAccessibleName(Tr::tr("Indicators to score"));
    const QList<int> suggested = withScores ? panelIndicators(study, session.scheme()) : QList<int>();
    for (int index = 0; index < study.indicatorCount(); ++index) {
        auto* item = new QListWidgetItem(study.indicators[index].name, indicators_);
        item->setCheckState(suggested.contains(index) ? Qt::Checked : Qt::Unchecked);
        item->setHidden(!isStudied(study.indicators[index]));
    }
    comparisons_->setChecked(!withScores || study.weighting.basis == model::Basis::Ahp);

    cards_->setAccessibleName(Tr::tr("Profile cards"));
    cards_->setRange(0, model::limits::cards);
    cards_->setSingleStep(10);
    QFrame* cards = frame(row({captioned(cards_),
                               label(Tr::tr("Made-up projects to grade, from which the network learns how "
                                            "the panel judges. 20 are enough."),
                                     "muted"),
                               nullptr}));

    const auto headed = [](QWidget* widget) {
        return frame(column({label(widget->accessibleName(), "strong"), widget}));
    };
    QVBoxLayout* layout = column({paragraph(Tr::tr("Each expert gets a workbook under their name. Import the "
                                                   "workbooks once they are filled in."),
                                            "muted"),
                                  frame(row({headed(experts_), headed(indicators_)})), comparisons_, cards,
                                  frame(row({nullptr,
                                             button(
                                                 Tr::tr("Choose a folder…"), [this] { accept(); }, "primary"),
                                             button(Tr::tr("Cancel"), [this] { reject(); })}))});
    layout->setContentsMargins(16, 16, 16, 16);
    setLayout(layout);
}

void SheetsDialog::accept() {
    io::Questionnaire questionnaire{
        model::splitList(experts_->toPlainText()), {}, comparisons_->isChecked(), cards_->value()};
    for (int index = 0; index < indicators_->count(); ++index) {
        if (indicators_->item(index)->checkState() == Qt::Checked)
            questionnaire.indicators << index;
    }
    if (questionnaire.experts.isEmpty()) {
        showError(this, Tr::tr("Name at least one expert."));
        return;
    }
    const QString folder = askFolder(this, windowTitle());
    if (folder.isEmpty() ||
        !succeeded(this, await(this, Tr::tr("Writing the sheets…"), [&, study = session_.study()] {
                       return io::writeBlankSheets(folder, study, questionnaire);
                   })))
        return;
    session_.edit(windowTitle(), [&](model::GradingStudy& study) {
        for (const QString& name : questionnaire.experts) {
            if (study.expertCount() < model::limits::experts)
                findOrAddExpert(study, name);
        }
    });
    QDialog::accept();
}

} // namespace ui
