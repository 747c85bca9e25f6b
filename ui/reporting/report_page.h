#pragma once

#include "report/compose/compose.h"
#include "ui/background.h"
#include "ui/page.h"

#include <QTimer>

namespace ui {

class Preview;
class ReportForm;

// The last step of either kind of study: the report's options, its preview, and its export.
class ReportPage : public Page {
    Q_OBJECT

public:
    explicit ReportPage(Document& document);

    StepStatus status() const override;
    // They are listed where they are mended.
    QList<model::Problem> problems() const override { return {}; }

protected:
    void refresh() override;

private:
    // Why there can be no report as things are, or nothing.
    QString hindrance() const;
    void checkModel();
    void startPreview();
    void saveReport(const QString& filter);
    void saveFigures();
    // Has the project as it is now graded and written.
    void save(const QString& path,
              const std::function<io::Result<>(const report::Subject&, const report::Proceed&)>& write);

    ReportForm* form_;
    Preview* preview_;
    QList<QPushButton*> exporters_;
    QLabel* saved_;
    QFrame* banner_;
    QString savedPath_;
    QHash<model::ReportSection, double> sectionPlaces_;
    QTimer pause_;
    model::NetworkState modelState_ = model::NetworkState::None; // of a prediction study
    LatestJob checking_;
    LatestJob previewing_;
};

} // namespace ui
