#pragma once

#include <cmath>
#include <functional>
#include <stop_token>

namespace report {

// How long work tells of its progress, and learns that it is to stop. It then fails without a text.
struct Proceed {
    std::stop_token stop;
    std::function<void(double share)> onProgress = [](double /*share*/) {};

    // Takes the share that is done, and says whether to go on.
    bool operator()(double share) const {
        onProgress(share);
        return !stop.stop_requested();
    }

    // The progress from one share to another, as a whole of its own.
    Proceed part(double from, double to) const {
        return {stop, [from, to, whole = onProgress](double share) { whole(std::lerp(from, to, share)); }};
    }
};

} // namespace report
