#include "model/images/example.h"

#include "model/tr.h"
#include "neural/random.h"

#include <algorithm>
#include <cmath>

namespace model {
namespace {

constexpr int imageCount = 16; // the last has no classes
constexpr int side = 160;
constexpr int discRadius = 36;
constexpr int regionSide = 20;

QString fingerprintAt(int index) {
    return QString("generated-%1").arg(index + 1);
}

QPoint discCentre(int index) {
    return {62 + index * 17 % 37, 62 + index * 29 % 37};
}

// Noise of unit variance, in which neighbours correlate by `likeness`.
std::vector<double> grain(neural::Random& random, double likeness) {
    std::vector<double> field(std::size_t{side} * side);
    for (double& value : field)
        value = random.uniform(-1, 1) * std::sqrt(3.0);
    const double fresh = std::sqrt(1 - likeness * likeness);
    for (const int step : {1, side}) {
        for (int at = step; at < side * side; ++at)
            field[at] = likeness * field[at - step] + fresh * field[at];
    }
    return field;
}

Picture generate(int index) {
    neural::Random random(1, index);
    const double brightness = random.uniform(115, 140);
    const double strength = random.uniform(13, 18);
    const double likeness = random.uniform(0.25, 0.42);
    const std::vector<double> fine = grain(random, likeness);
    const std::vector<double> coarse = grain(random, likeness + 0.2);
    Picture picture{.size = {side, side}, .isEightBit = true};
    for (int at = 0; at < side * side; ++at) {
        const QPoint offset = QPoint(at % side, at / side) - discCentre(index);
        const bool isInDisc = QPoint::dotProduct(offset, offset) < discRadius * discRadius;
        const double value = brightness + strength * (isInDisc ? coarse[at] - 0.8 : fine[at]);
        picture.stored << static_cast<quint16>(std::clamp(std::round(value), 0.0, 255.0));
    }
    return picture;
}

} // namespace

Regions exampleRegions() {
    Regions regions;
    for (int index = 0; index < imageCount; ++index) {
        const Picture picture = generate(index);
        const QString group = QString("P%1").arg(index + 1);
        regions.images.append({fingerprintAt(index), picture.size, group});
        const auto addFour = [&](const QString& label, QPoint centre, int reach) {
            for (const QPoint way : {QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 1), QPoint(1, 1)}) {
                const QPoint corner = centre + reach * way - QPoint(regionSide, regionSide) / 2;
                regions.items.append({index, corner, cut(picture, {corner, QSize(regionSide, regionSide)}),
                                      index + 1 < imageCount ? label : QString(), group});
            }
        };
        addFour(Tr::tr("fine"), {side / 2, side / 2}, 62);
        addFour(Tr::tr("coarse"), discCentre(index), 13);
    }
    return regions;
}

std::optional<Picture> examplePicture(const QString& fingerprint) {
    for (int index = 0; index < imageCount; ++index) {
        if (fingerprint == fingerprintAt(index))
            return generate(index);
    }
    return std::nullopt;
}

} // namespace model
