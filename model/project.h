#pragma once

#include "base/overloaded.h"
#include "model/grading/study.h"
#include "model/images/study.h"
#include "model/prediction/study.h"
#include "model/report/options.h"

#include <memory>
#include <variant>

namespace model {

struct Trained;

struct Metadata {
    QString title;
    QString description;

    bool operator==(const Metadata&) const = default;
};

// What training gave. Each has the hash of its inputs, which tells whether it is of the study as it now is.
struct TrainedResults {
    std::shared_ptr<const Trained> network;           // of a grading study
    std::shared_ptr<const prediction::Fitted> fitted; // of the other kinds, as are the comparisons
    prediction::Comparisons comparisons;

    bool operator==(const TrainedResults&) const = default;
};

using Study = std::variant<GradingStudy, PredictionStudy, ImageStudy>;

// A value whose copies share their data, so a snapshot for undo or for a worker costs next to nothing.
struct Project {
    Metadata about;
    ReportOptions report;
    Study study = newGradingStudy();
    TrainedResults trained;

    // Calls the one of the functions that takes its kind of study. It does not compile unless each kind has
    // one.
    decltype(auto) visit(this auto& self, const auto&... functions) {
        return std::visit(base::Overloaded{functions...}, self.study);
    }
    // Null if the study is of another kind. An image study is a prediction study too.
    template <class Kind, class Self>
    auto find(this Self& self) {
        using Found = std::conditional_t<std::is_const_v<Self>, const Kind, Kind>*;
        return self.visit([](auto& study) -> Found {
            if constexpr (std::is_convertible_v<decltype(&study), Found>)
                return &study;
            else
                return nullptr;
        });
    }
    // For code that serves only one kind.
    auto& grading(this auto& self) { return std::get<GradingStudy>(self.study); }
    auto& prediction(this auto& self) { return *self.template find<PredictionStudy>(); }
    auto& regions(this auto& self) { return std::get<ImageStudy>(self.study).regions; }

    bool operator==(const Project&) const = default;
};

} // namespace model
