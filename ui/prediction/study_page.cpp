#include "ui/prediction/study_page.h"

#include "model/tr.h"

namespace ui::prediction {

StudyPage::StudyPage(Session& session, const QString& title, const QString& guidance)
    : Page(session.document(), title, guidance), session_(session) {
    connect(&session, &Session::checked, this, &StudyPage::refreshIfVisible);
}

QList<model::Problem> StudyPage::problems() const {
    return session_.check() && rowCount(session_.study().columns) > 0 ? session_.check()->problems
                                                                      : QList<model::Problem>();
}

void StudyPage::addTrainingBanner() {
    QLabel* notice = paragraph();
    notice->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QPushButton* start = button(Tr::tr("Train"), [this] { session_.train(); }, "primary");
    QFrame* banner = frame(row({notice, start}), "notice");
    banner->layout()->setContentsMargins(12, 8, 8, 8);
    addToBody(banner);
    const auto show = [this, notice, start, banner] {
        notice->setText(session_.advice());
        banner->setVisible(!notice->text().isEmpty());
        start->setEnabled(session_.canStart());
    };
    connect(&session_, &Session::progressed, this, show);
    connect(&session_, &Session::checked, this, show);
    connect(&document_, &Document::changed, this, show);
    show();
}

} // namespace ui::prediction
