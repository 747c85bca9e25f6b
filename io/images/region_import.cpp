#include "io/images/region_import.h"

#include "model/text/typed.h"
#include "model/tr.h"

#include <QCollator>
#include <QDirIterator>

#include <algorithm>

namespace io {
namespace {

// Relative to the folder, with 2 before 10.
QStringList imagesUnder(const QDir& folder) {
    QStringList found;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = files.next(); looksLikeImage(path))
            found << folder.relativeFilePath(QFileInfo(path).absoluteFilePath());
    }
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::sort(found, collator);
    return found;
}

// Archives export a folder for each patient, under the patient's name or ID.
bool namesPatient(const QString& folder, const ImageFile& file) {
    const auto letters = [](const QString& text) {
        return model::nameKey(text).removeIf([](QChar each) { return !each.isLetterOrNumber(); });
    };
    return std::ranges::any_of(file.patientWords, [&](const QString& word) {
        constexpr int fewestBytes = 4; // anything shorter turns up by chance
        return letters(word).toUtf8().size() >= fewestBytes && letters(folder).contains(letters(word));
    });
}

// A header often spells in pinyin what a folder spells in Chinese, so the names need not match.
bool areOnePatientEach(const QHash<QString, QSet<QString>>& patientsOfFolder) {
    constexpr int fewestPatients = 5; // fewer may be one example of each class
    QSet<QString> all;
    for (const QSet<QString>& patients : patientsOfFolder) {
        if (patients.size() > 1)
            return false;
        all += patients;
    }
    return all.size() >= fewestPatients;
}

} // namespace

RegionImport::RegionImport(model::Regions regions, ImageSources sources)
    : original_(std::move(regions)), regions_(original_), sources_(std::move(sources)),
      pixels_(pixelCount(regions_)) {
    for (int index = 0; const model::Image& image : std::as_const(regions_.images)) {
        imageOfFingerprint_[image.fingerprint] = index++;
        if (!image.group.isEmpty())
            groupOfPatient_[sources_.value(image.fingerprint).patient] = image.group;
        takenGroups_ << image.group;
    }
    for (const model::Region& region : std::as_const(regions_.items))
        takenGroups_ << region.group;
}

QString RegionImport::groupOf(const QString& patient) {
    if (patient.isEmpty())
        return {};
    QString& group = groupOfPatient_[patient];
    while (group.isEmpty()) {
        if (const QString name = QString("P%1").arg(++lastGroup_); !takenGroups_.contains(name))
            group = name;
    }
    return group;
}

// The current image is in the study already. It and its patient come to share a group, unless both have one.
void RegionImport::recognise(const QString& patient) {
    const model::GreyRange range = rangeOf(file_.picture);
    if (patient.isEmpty() || range.low == range.high) // anyone may have a blank slice
        return;
    QString& group = regions_.images[image_].group;
    if (!group.isEmpty()) {
        if (groupOfPatient_.value(patient).isEmpty())
            groupOfPatient_[patient] = group;
        return;
    }
    group = groupOf(patient);
    for (model::Region& region : regions_.items) {
        if (region.image == image_ && region.group.isEmpty())
            region.group = group;
    }
}

Result<> RegionImport::open(const QString& path, const QString& folder) {
    if (path == path_)
        return {};
    Result<ImageFile> file = readImage(path);
    if (!file)
        return tl::unexpected(file.error());
    path_ = path;
    file_ = std::move(*file);
    const QString fingerprint = fingerprintOf(file_.picture);
    const QString patient = file_.patient.isEmpty() ? folder : file_.patient;
    ImageSource& source = sources_[fingerprint];
    source = {QFileInfo(path).absoluteFilePath(), source.patient.isEmpty() ? patient : source.patient};
    image_ = imageOfFingerprint_.value(fingerprint, static_cast<int>(regions_.images.size()));
    if (image_ < regions_.images.size()) {
        recognise(patient);
        return {};
    }
    if (image_ == model::limits::images)
        return tl::unexpected(located(path, Tr::tr("A study can have at most %L1 images.").arg(image_)));
    imageOfFingerprint_[fingerprint] = image_;
    regions_.images.append({fingerprint, file_.picture.size, groupOf(patient)});
    return {};
}

Result<> RegionImport::cut(const Cutting& cutting, const QString& label, const QString& group) {
    const model::Picture& picture = file_.picture;
    QList<QRect> rects = cutting.tile > 0 ? model::tiles(picture.size, cutting.tile) : cutting.rects;
    if (rects.isEmpty())
        rects << (cutting.tile > 0 ? QRect(0, 0, cutting.tile, cutting.tile) : picture.rect());
    const QString given = group.isEmpty() ? groupFor(original_, regions_.images.at(image_)) : group;
    for (const QRect& rect : std::as_const(rects)) {
        pixels_ += static_cast<qint64>(rect.width()) * rect.height();
        const Result<> fits = checkRect(rect, picture).and_then([&] {
            return model::checkRoom(regions_.count() + 1, pixels_);
        });
        if (!fits)
            return tl::unexpected(located(path_, fits.error()));
        regions_.items.append({image_, rect.topLeft(), model::cut(picture, rect), label, given});
        paths_ << path_;
    }
    return {};
}

Result<> RegionImport::addFolder(const QString& folder, const Cutting& cutting) {
    const QDir root(folder);
    const QStringList images = imagesUnder(root);
    if (images.isEmpty())
        return tl::unexpected(located(folder, Tr::tr("The folder holds no images.")));
    const auto namedAfterPatients = [&] {
        return tl::unexpected(located(
            folder, Tr::tr("The folders in it are named after patients, not classes. "
                           "Put each patient's folder into a folder that is named after its class.")));
    };
    QHash<QString, QSet<QString>> patientsOfFolder;
    for (const QString& image : images) {
        const QStringList folders = image.section(u'/', 0, -2).split(u'/', Qt::SkipEmptyParts);
        const QString label = model::tidied(folders.value(0));
        if (Result<> opened = open(root.filePath(image), folders.value(1)); !opened)
            return opened;
        if (namesPatient(label, file_))
            return namedAfterPatients();
        if (!label.isEmpty() && !file_.patient.isEmpty())
            patientsOfFolder[label] << file_.patient;
        if (Result<> added = cut(cutting, label); !added)
            return added;
    }
    if (areOnePatientEach(patientsOfFolder))
        return namedAfterPatients();
    return {};
}

} // namespace io
