#include "io/images/feature_table.h"

#include "model/images/texture.h"

#include <algorithm>

namespace io {

OutputTable featureTable(const model::Regions& regions, const QStringList& paths, int threads) {
    const QStringList groups = splitGroups(regions);
    const bool hasLabels = !labelsOf(regions).isEmpty();
    const bool hasGroups = !std::ranges::all_of(groups, &QString::isEmpty);
    QStringList headings{"image", "roi"};
    if (hasLabels)
        headings << "class";
    if (hasGroups)
        headings << "group";
    const auto features = std::make_shared<const std::vector<neural::texture::Features>>(
        measure(regions.items, quantisationOf(regions), threads));
    return {headings + model::featureNames(), regions.count(), [=](int index) {
                const model::Region& region = regions.items[index];
                OutputRow row{paths.isEmpty() ? model::imageName(region.image) : paths[index],
                              model::rectText(region.rect())};
                if (hasLabels)
                    row.emplace_back(region.label);
                if (hasGroups)
                    row.emplace_back(groups[index]);
                row.insert(row.end(), (*features)[index].begin(), (*features)[index].end());
                return row;
            }};
}

} // namespace io
