#include "ui/steps.h"

#include "ui/prediction/data_page.h"
#include "ui/prediction/fitting_page.h"
#include "ui/prediction/model_page.h"
#include "ui/prediction/predict_page.h"
#include "ui/prediction/scores_page.h"

namespace ui {

QList<Page*> predictionSteps(Document& document, QObject* owner) {
    using namespace prediction;
    Session& session = *new Session(document, owner);
    return {new DataPage(session), new ModelPage(session), new FittingPage(session), new ScoresPage(session),
            new PredictPage(session)};
}

} // namespace ui
