#include "neural/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace neural {

int threadCount(int threads) {
    return threads > 0 ? threads : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallelFor(int count, int threads, const std::function<void(int)>& task) {
    threads = threadCount(threads);
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int index = next++; index < count; index = next++)
            task(index);
    };
    std::vector<std::future<void>> helpers;
    for (int helper = 1; helper < std::min(threads, count); ++helper)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (auto& helper : helpers)
        helper.get();
}

} // namespace neural
