// Prints rows of a table: Rprop and prediction beside FANN, two threads beside one, and a million rows.

#include "neural/fitting/fit.h"
#include "neural/random.h"
#include "timing.h"

#include <floatfann.h>
#include <sys/resource.h>

#include <cmath>
#include <cstdio>
#include <memory>
#include <string_view>

using namespace neural;

namespace {

constexpr int inputs = 25;
constexpr int hidden = 12;
constexpr int seeds = 21;

Dataset madeUp(int rows) {
    Random random(1);
    Dataset data{{rows, inputs}, {rows, 1}};
    for (int row = 0; row < rows; ++row) {
        const auto x = data.inputs.row(row);
        std::ranges::generate(x, [&] { return random.uniform(-1, 1); });
        data.targets(row, 0) =
            (std::sin(2 * x[0] + x[1]) + x[2] * x[3] + x[4] + random.uniform(-0.1, 0.1)) / 3.1;
    }
    return data;
}

void besideFann() {
    constexpr int rows = 20'000;
    constexpr int epochs = 20;
    const Dataset data = madeUp(rows);
    const std::unique_ptr<fann_train_data, decltype(&fann_destroy_train)> table(
        fann_create_train(rows, inputs, 1), fann_destroy_train);
    for (int row = 0; row < rows; ++row) {
        std::ranges::copy(data.inputs.row(row), table->input[row]);
        std::ranges::copy(data.targets.row(row), table->output[row]);
    }
    const std::unique_ptr<fann, decltype(&fann_destroy)> peer(fann_create_standard(3, inputs, hidden, 1),
                                                              fann_destroy);
    fann_set_activation_function_hidden(peer.get(), FANN_SIGMOID_SYMMETRIC);
    fann_set_activation_function_output(peer.get(), FANN_LINEAR);
    fann_set_training_algorithm(peer.get(), FANN_TRAIN_RPROP);
    fann_set_train_error_function(peer.get(), FANN_ERRORFUNC_LINEAR);

    const auto print = [](const char* name, double count, double ours, double theirs) {
        std::printf("| %s | %.1f | %.2f | %.1f |\n", name, count / ours / 1e6, count / theirs / 1e6,
                    theirs / ours);
    };
    const Model model =
        fit(data, {}, {.hidden = {hidden}, .algorithm = Algorithm::Rprop, .maxEpochs = epochs});
    const double ourEpochs = medianOf(seeds, [&](int seed) {
        Random random(seed);
        Network network = randomNetwork(model.networks[0].shape, random);
        return secondsOf([&] { train(network, data, {}, {Algorithm::Rprop, epochs}, random); });
    });
    print("Rprop, 20 epochs", rows * epochs, ourEpochs, medianOf(seeds, [&](int) {
              fann_init_weights(peer.get(), table.get());
              return secondsOf([&] {
                  for (int epoch = 0; epoch < epochs; ++epoch)
                      fann_train_epoch(peer.get(), table.get());
              });
          }));
    const auto runPeer = [&] {
        for (int row = 0; row < rows; ++row)
            fann_run(peer.get(), table->input[row]);
    };
    print("Prediction", rows,
          medianOf(seeds, [&](int) { return secondsOf([&] { predict(model, data.inputs); }); }),
          medianOf(seeds, [&](int) { return secondsOf(runPeer); }));
}

void onTwoThreads() {
    const auto compare = [](const char* name, int rows, const Recipe& recipe) {
        const Dataset data = madeUp(rows);
        Model one, two;
        const double slow = medianOf(3, [&](int) { return (one = fit(data, {}, recipe, 1)).seconds; });
        const double fast = medianOf(3, [&](int) { return (two = fit(data, {}, recipe, 2)).seconds; });
        two.seconds = one.seconds;
        std::printf("| %s | %.2f | %.2f | %.2f | %s |\n", name, slow, fast, slow / fast,
                    one == two ? "yes" : "NO");
    };
    compare("8 averaged networks, 2,000 rows", 2000,
            {.hidden = {hidden}, .algorithm = Algorithm::LevenbergMarquardt, .maxEpochs = 50, .networks = 8});
    compare("The default recipe, 1,000 rows", 1000, {});
    for (const auto& [name, start] : {std::pair{"GA, 20,000 rows", Start::Genetic},
                                      {"PSO, 20,000 rows", Start::ParticleSwarm},
                                      {"ABC, 20,000 rows", Start::BeeColony}})
        compare(name, 20'000,
                {.hidden = {hidden}, .algorithm = Algorithm::Rprop, .maxEpochs = 1, .start = start});
}

void manyRows() {
    for (const int rows : {100'000, 1'000'000}) {
        const Dataset data = madeUp(rows);
        const Model model = fit(
            data, {}, {.hidden = {hidden}, .algorithm = Algorithm::LevenbergMarquardt, .maxEpochs = 20}, 1);
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("| %d | %.2f | %ld | %.0f |\n", rows, model.seconds, usage.ru_maxrss / 1024,
                    4.0 * rows * model.networks[0].shape.weightCount() / 0x1p20);
    }
}

} // namespace

int main(int count, char** arguments) {
    const std::string_view part = count > 1 ? arguments[1] : "";
    (part == "fann" ? besideFann : part == "threads" ? onTwoThreads : manyRows)();
}
