#include "ui/grading/widgets/weighting_bar.h"

#include "model/tr.h"
#include "model/weighting/data_weights.h"
#include "model/weighting/weights.h"
#include "report/grading/phrases.h"
#include "report/grading/weights.h"
#include "ui/grading/widgets/choice.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QDoubleSpinBox>

namespace ui {

using fuzzy::DataFormula;

WeightingBar::WeightingBar(GradingSession& session)
    : session_(session),
      basis_(choiceBox(session, Tr::tr("Judged weights"), model::Basis::Ahp, report::describe,
                       [](auto& study) -> auto& { return study.weighting.basis; })),
      ahp_(captioned(choiceBox(session, Tr::tr("Method"), fuzzy::AhpMethod::Fuzzy, report::describe,
                               [](auto& study) -> auto& { return study.weighting.ahp; }))),
      formula_(new QComboBox),
      share_(addNumber(Tr::tr("Their share"), 100, [](model::Weighting& weighting, double percent) {
          weighting.dataShare = percent / 100;
      })) {
    for (int rank = 0; rank < 3; ++rank)
        classes_[rank] = addNumber(
            model::importanceNames()[rank], 1000,
            [rank](model::Weighting& weighting, double weight) { weighting.classWeights[rank] = weight; });
    classRow_ = frame(row({classes_[0], label(":"), classes_[1], label(":"), classes_[2]}));

    formula_->setAccessibleName(Tr::tr("Weights from the data"));
    formula_->addItems({Tr::tr("None"), report::describe(DataFormula::Entropy),
                        report::describe(DataFormula::Critic), report::describe(DataFormula::Variation)});
    share_->setSuffix("%");
    share_->setSingleStep(10);
    share_->setToolTip(Tr::tr("Under 100%, they are blended with the judged weights."));
    QPushButton* again =
        button(Tr::tr("Compute again"), [this] { compute(session_.study().weighting.formula); });
    again->setToolTip(
        Tr::tr("They stay as they were computed, so that a new object changes no other's grade."));
    blendRow_ = frame(row({captioned(share_), again}));

    QHBoxLayout* layout = row({captioned(basis_), classRow_, ahp_, captioned(formula_), blendRow_, nullptr});
    layout->setSpacing(16);
    setLayout(layout);
    connect(formula_, &QComboBox::activated, this, [this](int item) {
        compute(item == 0 ? std::nullopt : std::optional(static_cast<DataFormula>(item - 1)));
    });
    connect(&session, &GradingSession::changed, this, &WeightingBar::refresh);
    refresh();
}

QDoubleSpinBox* WeightingBar::addNumber(const QString& name, double most,
                                        const std::function<void(model::Weighting&, double)>& set) {
    auto* box = new QDoubleSpinBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setRange(0, most);
    box->setDecimals(1);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, set](double value) {
        session_.edit(Tr::tr("Weights"), [&](model::GradingStudy& study) { set(study.weighting, value); });
    });
    return box;
}

void WeightingBar::compute(std::optional<DataFormula> formula) {
    model::GradingStudy study = session_.study();
    if (!std::exchange(study.weighting.formula, std::nullopt))
        study.weighting.dataShare = 1;
    if (!formula || succeeded(this, await(this, Tr::tr("Computing the weights…"), [&] {
                                  return computeDataWeights(study, *formula)
                                      .transform_error([&](const QList<model::Problem>& problems) {
                                          return io::located(report::describe(study, problems.front().place),
                                                             problems.front().message);
                                      });
                              })))
        session_.document().replaceStudy(Tr::tr("Weights"), study);
    refresh();
}

void WeightingBar::refresh() {
    const model::Weighting& weighting = session_.study().weighting;
    const auto showValue = [](QDoubleSpinBox* box, double value) {
        const QSignalBlocker blocker(box);
        box->setValue(value);
    };
    for (int rank = 0; rank < 3; ++rank)
        showValue(classes_[rank], weighting.classWeights[rank]);
    showValue(share_, 100 * weighting.dataShare);
    formula_->setCurrentIndex(weighting.formula ? static_cast<int>(*weighting.formula) + 1 : 0);
    basis_->setEnabled(weighting.usesJudged());
    classRow_->setVisible(weighting.basis == model::Basis::Importance && weighting.usesJudged());
    ahp_->setVisible(weighting.basis == model::Basis::Ahp && weighting.usesJudged());
    blendRow_->setVisible(weighting.formula.has_value());
}

} // namespace ui
