#include "ui/grading/widgets/explanation_view.h"

#include "model/tr.h"
#include "report/colours.h"
#include "report/grading/explanation.h"
#include "report/grading/phrases.h"
#include "ui/widgets/parts.h"

#include <QScrollArea>
#include <QSlider>
#include <QTabWidget>

#include <cmath>

namespace ui {
namespace {

constexpr int stepsPerGrade = 20;

} // namespace

ExplanationView::ExplanationView()
    : tree_(new WhatIfTree), slider_(new QSlider(Qt::Horizontal)),
      reset_(button(Tr::tr("Reset"), [this] { tree_->setValues({}); })), verdict_(paragraph({}, "strong")),
      outcome_(paragraph({}, "outcome")), ways_(column({})), robustness_(paragraph({}, "muted")),
      obstacles_(new FigureView(Tr::tr("Obstacles"))), checks_(new OutputGrid(Tr::tr("Cross-checks"))) {
    slider_->setAccessibleName(Tr::tr("Value of the chosen indicator"));
    slider_->setPageStep(stepsPerGrade);
    QVBoxLayout* left = column({tree_, frame(row({label(Tr::tr("Worse"), "muted"), slider_,
                                                  label(Tr::tr("Better"), "muted"), reset_}))});

    QVBoxLayout* text = column({verdict_, outcome_, frame(ways_), robustness_, nullptr});
    text->setContentsMargins(12, 10, 12, 10);
    auto* card = new QScrollArea;
    card->setProperty("look", "card");
    card->setWidget(frame(text, "plain"));
    card->setWidgetResizable(true);
    auto* tabs = new QTabWidget;
    tabs->addTab(obstacles_, obstacles_->accessibleName());
    tabs->addTab(checks_, checks_->accessibleName());
    setLayout(row({split(Qt::Horizontal, frame(left), 58, split(Qt::Vertical, card, 50, tabs, 50), 42)}));

    connect(tree_, &WhatIfTree::valuesChanged, this, &ExplanationView::tryValues);
    connect(tree_, &WhatIfTree::currentItemChanged, this, &ExplanationView::showSlider);
    connect(slider_, &QSlider::actionTriggered, this, [this] { slide(slider_->sliderPosition()); });
}

void ExplanationView::setObject(const std::shared_ptr<const model::Results>& results, int index) {
    if (results == results_ && index == index_)
        return;
    results_ = results;
    index_ = index;
    const model::ObjectResult& result = results->objects[index];
    verdict_->setText(report::verdictLine(*results, result));
    tree_->setObject(*results, result);
    tryValues();
    showExplanation({});
    robustness_->clear();
    explaining_.start(
        this, [results, index](const std::stop_token&) { return explain(*results, results->objects[index]); },
        [this](const model::Explanation& explanation) { showExplanation(explanation); });
    drawing_.start(
        this,
        [results, index](const std::stop_token& stop) {
            return robustness(*results, {&index, 1}, stop).front();
        },
        [this, results](const std::optional<model::Robustness>& found) {
            robustness_->setText(found ? report::describe(*results, *found) : QString());
        });
}

void ExplanationView::tryValues() {
    const QMap<int, QString> values = tree_->values();
    const model::Grading changed = whatIf(*results_, results_->objects[index_], values);
    tried_ = changed.results;
    const model::ObjectResult& result = tried_->objects.front();
    tree_->showOutcome(changed);
    outcome_->setText(changed.problems.isEmpty()
                          ? Tr::tr("What if: %1").arg(report::verdictLine(*tried_, result))
                          : changed.problems.front().message);
    outcome_->setVisible(!values.isEmpty());
    reset_->setEnabled(!values.isEmpty());
    checks_->setTable(report::checksTable(*tried_, result),
                      OutputModel::byGradeName(report::bandsOf(tried_->study, tried_->scheme.scale), 1));
    showSlider();
}

// An explanation without readings stands for one that is still being worked out.
void ExplanationView::showExplanation(const model::Explanation& explanation) {
    const model::ObjectResult& result = results_->objects[index_];
    qDeleteAll(ways_->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    if (explanation.obstacles.empty())
        obstacles_->setHint(explanation.readings.empty() || !result.verdict ? QString()
                                                                            : Tr::tr("It has no obstacles."));
    else
        obstacles_->setFigure(report::obstaclesChart(*results_, result, explanation));
    const std::vector<fuzzy::Improvement> improvements = report::chosenImprovements(explanation);
    QStringList lines = report::remarks(*results_, result);
    if (improvements.empty() && !explanation.readings.empty())
        lines << report::waysUp(*results_, result, explanation);
    if (!lines.isEmpty())
        ways_->addWidget(paragraph(lines.join(u' ')));
    for (const fuzzy::Improvement& improvement : improvements) {
        QMap<int, QString> values;
        for (const fuzzy::Change& change : improvement.changes)
            values[change.indicator] = valueText(*results_, result, change);
        QHBoxLayout* line = row({paragraph(report::describe(*results_, result, improvement)),
                                 button(Tr::tr("Try"), [this, values] { tree_->setValues(values); })});
        line->setStretch(0, 1);
        ways_->addWidget(frame(line));
    }
}

void ExplanationView::showSlider() {
    const int indicator = tree_->currentIndicator();
    slider_->setEnabled(indicator >= 0);
    if (indicator < 0 || slider_->isSliderDown() || slider_->hasFocus())
        return;
    const fuzzy::Scale& scale = tried_->scheme.scale;
    const std::optional<fuzzy::Reading> reading = tried_->readings(tried_->objects.front())[indicator];
    slider_->setRange(0, scale.grades * stepsPerGrade);
    slider_->setValue(reading ? qRound((scale.grades + 0.5 - scale.fromBest(reading->level)) * stepsPerGrade)
                              : 0);
}

void ExplanationView::slide(int position) {
    const int indicator = tree_->currentIndicator();
    const fuzzy::Scale& scale = results_->scheme.scale;
    const fuzzy::Standard& standard = results_->scheme.system.indicators[indicator].standard;
    const double value =
        standard.valueAt(scale.fromBest(scale.grades + 0.5 - static_cast<double>(position) / stepsPerGrade));
    QMap<int, QString> values = tree_->values();
    values[indicator] = valueText(*results_, results_->objects[index_],
                                  {indicator, standard.read(QString::number(value, 'g', 4).toDouble())});
    tree_->setValues(values);
}

} // namespace ui
