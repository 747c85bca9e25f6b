#include "report/compose/prediction/chapters.h"

#include "model/text/number.h"
#include "model/tr.h"
#include "report/prediction/charts.h"
#include "report/prediction/networks.h"
#include "report/prediction/tables.h"

#include <algorithm>

namespace report::predicting {
namespace {

using namespace model::prediction;
using prediction::describe;

constexpr int mostPrintedRows = 100;
constexpr int mostOfAKind = 4;
constexpr int mostWarnings = 10;

// The first few charts of each of these kinds that the study has.
void addCharts(Draft& draft, const Material& material, const QStringList& kinds) {
    const QList<Chart> charts = chartsOf(material.project);
    for (const QString& kind : kinds) {
        for (int shown = 0; const Chart& chart : charts) {
            if (chart.kind == kind && shown++ < mostOfAKind)
                draft.figure(chart.figure());
        }
    }
}

void writeData(Draft& draft, const Material& material) {
    const std::shared_ptr<const Fitted>& fitted = material.project.trained.fitted;
    draft.say(prediction::describeData(material.project.prediction().columns, material.data));
    for (const model::Problem& warning : material.data.warnings.mid(0, mostWarnings))
        draft.say(prediction::describe(material.project.prediction().columns, warning),
                  Paragraph::Style::Item);
    draft.explain(Tr::tr("{table} lists the variables and their ranges."));
    draft.table({Tr::tr("Variables"),
                 written(prediction::variablesTable(fitted),
                         [](double number, int /*column*/) { return model::formatNumber(number, 7); })});
    draft.sheet(Tr::tr("Variables"), prediction::variablesTable(fitted));
    draft.table({.caption = Tr::tr("Rows with missing values"),
                 .content = prediction::gapsTable(fitted),
                 .sheet = Tr::tr("Treatment"),
                 .printedRows = mostPrintedRows});
    if (fitted->differences.empty())
        return;
    draft.explain(Tr::tr("{table} compares the classes in each input, as mean ± SD."));
    draft.table({Tr::tr("Input selection"),
                 written(prediction::selectionTable(fitted),
                         [](double p, int /*column*/) { return p < 0.001 ? "<0.001" : fixed(p, 3); })});
    draft.sheet(Tr::tr("Input selection"), prediction::selectionTable(fitted));
}

void writeNetwork(Draft& draft, const Material& material) {
    draft.say(QStringList{prediction::describeModel(material.fitted())});
    draft.add(Tr::tr("{table} gives the settings, and {figure} shows the network."));
    draft.table(
        {Tr::tr("Settings"), prediction::settingsTable(material.project.trained.fitted), Tr::tr("Settings")});
    if (material.fitted().settings.recipe.algorithm == neural::Algorithm::Auto) {
        draft.explain(Tr::tr("{table} gives what was chosen for each network."));
        draft.table({Tr::tr("Networks averaged"), prediction::networksTable(material.project.trained.fitted),
                     Tr::tr("Networks averaged")});
    }
    addCharts(draft, material, {"network", "member", "swarm", "errors", "test-errors"});
    for (const auto& [name, table] : prediction::weightsTables(material.fitted()))
        draft.sheet(name, table);
    draft.sheet(Tr::tr("Training error"), errorsTable(material.fitted().pipeline.model.summary.history));
}

void writeAccuracy(Draft& draft, const Material& material) {
    const std::shared_ptr<const Fitted>& fitted = material.project.trained.fitted;
    draft.say(QStringList{prediction::describeTests(*fitted)} + prediction::verdicts(*fitted));
    draft.explain(Tr::tr("{table} sets the network beside its baselines."));
    draft.table({.caption = Tr::tr("Accuracy of the network and its baselines"),
                 .content = prediction::scoresTable(fitted),
                 .sheet = Tr::tr("Performance"),
                 .decimals = fitted->coding.isClassifier() ? 2 : 3,
                 .keyColumns = 2,
                 .hasGroups = true});
    addCharts(draft, material, {"forecast", "fit", "rows", "residuals", "confusion", "accuracy", "roc"});
    if (fitted->coding.isClassifier())
        draft.sheet(Tr::tr("Confusion matrix"), prediction::confusionTable(fitted));
    if (fitted->equations.empty())
        return;
    draft.say(Tr::tr("On all rows, stepwise regression gives:"));
    for (int output = 0; output < std::ssize(fitted->equations); ++output)
        draft.say(prediction::stepwiseEquation(*fitted, output), Paragraph::Style::Item);
    draft.sheet(Tr::tr("Stepwise regression"), prediction::stepwiseTable(fitted));
}

void writeInfluence(Draft& draft, const Material& material) {
    draft.explain(Tr::tr("The figures of this chapter describe the model, and do not establish cause. "
                         "{figure} ranks the inputs by how much the model depends on them."));
    addCharts(draft, material, {"importance", "response"});
    draft.sheet(Tr::tr("Input importance"), prediction::importanceTable(material.project.trained.fitted));
}

void writeComparisons(Draft& draft, const Material& material) {
    const QList<NumberedComparison> current = currentComparisons(material.project);
    if (const auto stale = static_cast<int>(material.project.trained.comparisons.size() - current.size()))
        draft.say(Tr::tr("%n comparison(s) made on an earlier table are left out.", nullptr, stale));
    for (const auto& [comparison, number] : current) {
        const QString varied = prediction::nameOf(comparison->varied);
        const QString name = number > 1 ? Tr::tr("%1 (%2)").arg(varied, QString::number(number)) : varied;
        draft.section(name);
        draft.say(
            {describe(*comparison), prediction::differencesOf(*comparison, material.fitted().settings)});
        draft.table({Tr::tr("Comparison: %1").arg(name), prediction::comparisonTable(*comparison), name});
        for (const prediction::ComparisonChartKind& kind : prediction::chartsOf(*comparison))
            draft.figure(kind.make(*comparison));
    }
}

void writePredictions(Draft& draft, const Material& material) {
    const Columns& newRows = material.project.prediction().newRows;
    const Estimates& estimates = material.estimates;
    if (!estimates.problems.isEmpty()) {
        draft.say({Tr::tr("The new rows cannot be predicted."),
                   prediction::describe(newRows, estimates.problems.front())});
        return;
    }
    if (estimates.rows.isEmpty())
        return;
    io::OutputTable table = prediction::estimatesTable(material.project.trained.fitted, estimates);
    if (rowCount(newRows) > 0)
        draft.say(describe(material.fitted(), estimates));
    else // only what lies beyond the series that was learnt
        table = {table.headings, table.rows - static_cast<int>(estimates.rows.size()),
                 [table, known = static_cast<int>(estimates.rows.size())](int row) {
                     return table.row(known + row);
                 }};
    if (table.rows == 0)
        return;
    draft.explain(Tr::tr("{table} gives the saved model's predictions."));
    draft.table({.caption = Tr::tr("Predictions"),
                 .content = table,
                 .sheet = Tr::tr("Predictions"),
                 .printedRows = 5 * mostPrintedRows});
    addCharts(draft, material, {"ahead"});
}

void writeAppendix(Draft& draft, const Material& material) {
    const QString rows = material.fitted().tests.empty() ? Tr::tr("Training rows") : Tr::tr("Test rows");
    draft.explain(Tr::tr("{table} gives the answers row by row."));
    draft.table({.caption = rows,
                 .content = prediction::answersTable(material.project.trained.fitted),
                 .sheet = rows,
                 .printedRows = mostPrintedRows});
}

} // namespace

Material materialOf(const model::Project& project) {
    model::PredictionStudy asTrained = project.prediction();
    if (project.trained.fitted->isOfVersion2())
        asTrained.settings.wild = Wild::Keep;
    Data data = readData(asTrained);
    if (project.trained.fitted->isOfVersion2())
        data.repeatedRows = 0;
    return {project, data, estimatesOf(project)};
}

QString warningOf(const Material& material) {
    return material.fitted().isUnfinished() ? prediction::cautions(material.fitted()).front() : QString();
}

QString writeChapter(Draft& draft, const model::ChapterKey& key, const Material& material,
                     const base::Progress& /*progress*/) {
    using Section = model::ReportSection;
    switch (key.section) {
    case Section::Conclusion: writeConclusion(draft, material); break;
    case Section::Data: writeData(draft, material); break;
    case Section::Method: writeMethod(draft, material); break;
    case Section::Network: writeNetwork(draft, material); break;
    case Section::Accuracy: writeAccuracy(draft, material); break;
    case Section::Influence: writeInfluence(draft, material); break;
    case Section::Comparisons: writeComparisons(draft, material); break;
    case Section::Predictions: writePredictions(draft, material); break;
    case Section::Repeating:
        writeRepeating(draft, material.fitted().settings.recipe.seed, material.fitted().inputsHash);
        break;
    case Section::Appendix: writeAppendix(draft, material); break;
    case Section::Recommendations:
        return Tr::tr("what the results mean in practice, and what should be done");
    default: break;
    }
    return {};
}

} // namespace report::predicting
