#include "ui/images/marks.h"

#include <array>

namespace ui {
namespace {

// After Okabe and Ito's colours, but light enough to show on any grey. A region without a class is white.
QColor colourOf(qsizetype label) {
    constexpr auto inks = std::to_array<QRgb>({0x56B4E9, 0xE69F00, 0x2FCB9B, 0xF0E442, 0xE48FBE, 0xFF7A33});
    return label < 0 ? QColor(Qt::white) : QColor(inks[label % inks.size()]);
}

} // namespace

QList<Mark> marksOf(const model::Regions& regions, int image, const QStringList& predicted) {
    const QStringList labels = labelsOf(regions);
    QList<Mark> marks;
    for (int index = 0; index < regions.count(); ++index) {
        const model::Region& region = regions.items[index];
        if (region.image != image)
            continue;
        const QString label = region.label.isEmpty() ? predicted.value(index) : region.label;
        marks.append({index, region.corner, region.pixels, colourOf(labels.indexOf(label)), label,
                      label != region.label});
    }
    return marks;
}

} // namespace ui
