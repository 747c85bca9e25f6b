// The window and the command line show the same tables.

#include "io/project/project_file.h"
#include "report/grading/catalogue.h"
#include "support/driver.h"
#include "support/projects.h"
#include "ui/widgets/figure_view.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace support;

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareWindowTests("PostgradeCatalogueTest"); }

    void eachTabShowsWhatTheCommandLinePrints() {
        Graded project = workedExample();
        addObject(project, "site|125|3|72");
        project.periods = QStringList{"2023", "2024"};
        project.indicators[0].criterion = "Economy";
        const QTemporaryDir folder;
        const QString path = folder.filePath("study.pgrade");
        QVERIFY(io::saveProject(path, trained(project)));
        Driver app(path);
        QTRY_VERIFY(app.session().results());

        QStringList seen;
        for (const report::Exhibit& exhibit : report::exhibits()) {
            if (exhibit.tab.isEmpty())
                continue;
            seen << exhibit.key;
            app.openTab(exhibit.tab);
            if (!std::holds_alternative<report::Exhibit::Table>(exhibit.make)) {
                QTRY_VERIFY(app.find<ui::FigureView>(exhibit.tab)->figure());
                continue;
            }
            const auto* cells = static_cast<ui::GridModel*>(app.find<ui::Grid>(exhibit.tab)->model());
            QTRY_VERIFY(cells->table().rows > 0);
            QProcess command;
            command.start(qEnvironmentVariable("POSTGRADE"),
                          {"grade", path, "--show", exhibit.key, "--format", "csv"});
            QVERIFY(command.waitForFinished());
            QCOMPARE(command.readAllStandardOutput(), io::toCsv(cells->table(), ','));
        }
        QCOMPARE(seen, (QStringList{"trend", "heatmap", "criteria", "sensitivity", "closeness"}));
    }
};

QTEST_MAIN(CatalogueTest)
#include "catalogue_test.moc"
