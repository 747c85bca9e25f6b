#include "report/network_phrases.h"

#include "model/tr.h"

namespace report {

QString describe(const neural::TrainingSummary& summary) {
    switch (summary.stopped) {
    case neural::StopReason::Goal:
        return Tr::tr("The error goal was reached in %n epoch(s).", nullptr, summary.epochs);
    case neural::StopReason::Epochs:
        return Tr::tr("The error goal was not reached in %n epoch(s).", nullptr, summary.epochs);
    case neural::StopReason::Stalled:
        return Tr::tr("The error stopped falling after %n epoch(s).", nullptr, summary.epochs);
    case neural::StopReason::Diverged:
        return Tr::tr("The error grew without bound. Lower the learning rate.");
    case neural::StopReason::Validation:
        return Tr::tr("Training ended after %n epoch(s), when the validation error stopped falling.", nullptr,
                      summary.epochs);
    case neural::StopReason::Cancelled: break;
    }
    return Tr::tr("Training was stopped, and the best weights so far were kept.");
}

} // namespace report
