#include "neural/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace neural {

void parallelFor(int count, int threads, const std::function<void(int)>& task) {
    if (threads == 0)
        threads = static_cast<int>(std::thread::hardware_concurrency());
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
