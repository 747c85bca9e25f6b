#include "io/panel/import_panel.h"

#include "io/panel/read_comparisons.h"
#include "io/panel/read_scores.h"
#include "model/panel/pooling.h"
#include "model/text/value_text.h"
#include "model/tr.h"

#include <QFileInfo>
#include <QSet>

#include <set>

namespace io {
namespace {

// What the sheets of one file hold, each with the sheet's name.
struct Returns {
    QList<std::pair<QString, QList<SheetScore>>> scores;
    QList<std::pair<QString, model::Judgements>> judgements;
};

Result<> refuseScoresBeside(const Sheet& sheet, const model::Project& project) {
    const QSet<QString> objects(project.objects.begin(), project.objects.end());
    for (int row = 0; row < sheet.rows(); ++row) {
        for (int column = 0; column < sheet.columns(); ++column) {
            const QString& text = sheet.text(row, column);
            if (objects.contains(text) && model::parseValue(text).kind == model::ValueText::Kind::Other &&
                !(sheet.text(row, column + 1).isEmpty() && sheet.text(row + 1, column).isEmpty()) && row > 0)
                return tl::unexpected(
                    located(sheet.address(row, column),
                            Tr::tr("Put the scores and the pairwise comparisons on separate sheets.")));
        }
    }
    return {};
}

Result<> readSheet(const Table& table, model::Project& project, Returns& returns) {
    if (table.rows.empty())
        return {};
    return Sheet::from(table).and_then([&](const Sheet& sheet) {
        return readComparisons(sheet, project)
            .and_then([&](const std::optional<model::Judgements>& judgements) -> Result<> {
                if (judgements && !judgements->isEmpty())
                    returns.judgements.append({table.sheet, *judgements});
                if (judgements)
                    return refuseScoresBeside(sheet, project);
                return readScores(sheet, project).map([&](const std::optional<QList<SheetScore>>& scores) {
                    if (scores && !scores->isEmpty())
                        returns.scores.append({table.sheet, *scores});
                });
            });
    });
}

Result<Returns> readReturns(const QString& path, model::Project& project, ReadOptions options) {
    const auto first = readTable(path, options);
    if (!first)
        return tl::unexpected(first.error().message);
    Returns returns;
    for (const QString& name :
         options.sheet.isEmpty() && !first->sheets.isEmpty() ? first->sheets : QStringList{first->sheet}) {
        options.sheet = name;
        const auto table = name == first->sheet ? first : readTable(path, options);
        if (const Result<> read =
                table ? readSheet(*table, project, returns) : tl::unexpected(table.error().message);
            !read)
            return tl::unexpected(read.error());
    }
    if (returns.scores.isEmpty() && returns.judgements.isEmpty())
        return tl::unexpected(located(path, Tr::tr("No scores or pairwise comparisons are filled in.")));
    return returns;
}

class Collector {
public:
    explicit Collector(const model::Project& project)
        : import_{project}, scheme_(readScheme(project)), reader_(project, scheme_) {}

    Result<> add(const QString& path, const ReadOptions& options) {
        const Result<Returns> returns = readReturns(path, import_.project, options);
        if (!returns)
            return tl::unexpected(returns.error());
        const QString file = QFileInfo(path).completeBaseName();
        for (const auto& [sheet, scores] : returns->scores) {
            for (const SheetScore& score : scores) {
                const QString& name = !score.expert.isEmpty()      ? score.expert
                                      : returns->scores.size() > 1 ? sheet
                                                                   : file;
                if (Result<> added = expertCalled(name, path).and_then([&](int expert) {
                        return addScore(expert, score);
                    });
                    !added)
                    return added;
            }
        }
        // One expert may have a sheet for each matrix, and so judges no pair twice.
        model::Judgements all;
        qsizetype given = 0;
        for (const auto& [sheet, judgements] : returns->judgements) {
            all.insert(judgements);
            given += judgements.size();
        }
        for (const auto& [sheet, judgements] : returns->judgements) {
            if (Result<> added =
                    expertCalled(all.size() < given ? sheet : file, path).and_then([&](int expert) {
                        return addJudgements(expert, judgements, path);
                    });
                !added)
                return added;
        }
        return {};
    }

    PanelImport finish() {
        if (replacedValues_ > 0)
            import_.notices << Tr::tr("The scores take the place of %n value(s) of the objects.", nullptr,
                                      replacedValues_);
        if (replacedScores_ > 0)
            import_.notices << Tr::tr("%n earlier score(s) of the same experts changed.", nullptr,
                                      replacedScores_);
        return import_;
    }

private:
    Result<int> expertCalled(const QString& name, const QString& path) {
        const int expert = findOrAddExpert(import_.project, name);
        if (expert >= model::limits::experts)
            return tl::unexpected(
                located(path, Tr::tr("A project can have at most %1 experts.").arg(model::limits::experts)));
        if (!import_.experts.contains(nameOf(expert)))
            import_.experts << nameOf(expert);
        return expert;
    }

    const QString& nameOf(int expert) const { return import_.project.experts.at(expert).name; }

    Result<> addScore(int expert, const SheetScore& score) {
        if (!scored_.insert({expert, score.object, score.indicator}).second)
            return tl::unexpected(
                located(score.address,
                        Tr::tr("“%1” has scored this already. Give each expert's file a name of its own.")
                            .arg(nameOf(expert))));
        model::Indicator& indicator = import_.project.indicators[score.indicator];
        const QString before = indicator.scores.value(expert).value(score.object);
        replacedScores_ += before.isEmpty() || before == score.text ? 0 : 1;
        replacedValues_ += std::exchange(indicator.values[score.object], {}).isEmpty() ? 0 : 1;
        setScore(import_.project, score.indicator, expert, score.object, score.text);
        if (const auto reading = reader_.read(score.indicator, score.text); !reading)
            import_.faults << located(score.address, reading.error());
        ++import_.scores;
        return {};
    }

    Result<> addJudgements(int expert, const model::Judgements& judgements, const QString& path) {
        for (const auto& pair : judgements.keys()) {
            if (!judged_.insert({expert, pair}).second)
                return tl::unexpected(located(
                    path, Tr::tr("“%1” has scored this already. Give each expert's file a name of its own.")
                              .arg(nameOf(expert))));
        }
        import_.project.experts[expert].judgements.insert(judgements);
        import_.project.weighting.basis = model::Basis::Ahp;
        import_.judgements += static_cast<int>(judgements.size());
        return {};
    }

    PanelImport import_;
    model::Scheme scheme_;
    model::ScoreReader reader_;
    std::set<std::tuple<int, int, int>> scored_;
    std::set<std::pair<int, std::pair<QString, QString>>> judged_;
    int replacedValues_ = 0;
    int replacedScores_ = 0;
};

} // namespace

Result<PanelImport> importPanel(const QStringList& paths, const model::Project& project,
                                const ReadOptions& options) {
    Collector collector(project);
    for (const QString& path : paths) {
        if (const Result<> added = collector.add(path, options); !added)
            return tl::unexpected(added.error());
    }
    return collector.finish();
}

} // namespace io
