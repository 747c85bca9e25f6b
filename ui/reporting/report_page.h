#pragma once

#include "report/compose/compose.h"
#include "ui/jobs/background.h"
#include "ui/window/page.h"

#include <QTimer>

class QTabWidget;

namespace ui {

class ChapterForm;
class CoverForm;
class OutlineList;
class Preview;
struct Proofs;

// The last step of either kind of study: the report's options, its preview, and its export.
class ReportPage : public Page {
    Q_OBJECT

public:
    explicit ReportPage(Session& session);

    StepStatus status() const override;
    // They are listed where they are mended.
    QList<model::Problem> problems() const override { return {}; }

protected:
    void refresh() override;

private:
    void startPreview();
    void showProofs(const Proofs& proofs, const QString& language);
    void scrollTo(const model::ChapterKey& key);
    void saveReport(const QString& filter);
    void saveFigures();
    // Has the project as it is now graded and written.
    void save(const QString& path,
              const std::function<io::Result<>(const report::Subject&, const base::Progress&)>& write);

    Session& session_;
    CoverForm* cover_;
    OutlineList* outline_;
    ChapterForm* chapter_;
    QTabWidget* tabs_;
    Preview* preview_;
    QList<QPushButton*> exporters_;
    QLabel* saved_;
    QFrame* banner_;
    QString savedPath_;
    QLabel* unwrittenText_;
    QFrame* unwrittenBanner_;
    QList<model::ChapterKey> unwritten_;
    QList<std::pair<model::ChapterKey, double>> places_; // as the preview counts them
    QTimer pause_;
    LatestJob previewing_;
};

} // namespace ui
