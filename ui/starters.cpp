#include "ui/starters.h"

#include "io/import/import.h"
#include "io/table/read_table.h"
#include "model/tr.h"

namespace ui {

namespace {

model::Project load(const QString& title, const QString& description, const QString& tables, bool isExample) {
    model::Project project = model::newProject();
    project.title = title;
    project.description = description;
    const auto import = [&](io::TableKind kind, const QString& name) {
        const io::Sheet sheet = io::Sheet::from(io::readTable(":/examples/" + tables + name).value()).value();
        project = importTable(guessLayout(sheet, kind, project), project).value().project;
    };
    import(io::TableKind::Standards, "-standards.csv");
    if (isExample)
        import(io::TableKind::Objects, "-objects.csv");
    return project;
}

Starter bundled(const QString& title, const QString& description, const QString& tables,
                bool isExample = false) {
    return {isExample ? Starter::Kind::Example : Starter::Kind::Template, tables, title, description,
            [=] { return load(title, description, tables, isExample); }};
}

} // namespace

// An example is in its own language, whatever the window's is.
QList<Starter> starters() {
    return QList{bundled("Hydropower resettlement (illustrative)",
                         "20 indicators and 12 sites. The thresholds, weights and sites are all made up.",
                         "resettlement-en", true),
                 bundled("水电移民安置后评价（示例）",
                         "20 项指标、12 个安置点。评价标准、权重和安置点均为虚构，仅作演示。",
                         "resettlement-zh", true),
                 bundled(Tr::tr("Project success degree"),
                         Tr::tr("Twelve usual aspects of a project, each rated from A to E."),
                         //: The name of a file in resources/examples
                         Tr::tr("success-en"))} +
           predictionStarters() + imageStarters();
}

} // namespace ui
