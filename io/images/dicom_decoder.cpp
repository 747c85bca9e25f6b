#include "io/images/decoders.h"

#include "model/text/typed.h"
#include "model/tr.h"

#include <QCryptographicHash>
#include <QStringDecoder>

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcistrmb.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>

#include <cmath>
#include <mutex>
#include <utility>

namespace io {
namespace {

void startDcmtk() {
    OFLog::configure(OFLogger::OFF_LOG_LEVEL); // its warnings quote the header
    DJDecoderRegistration::registerCodecs();
    DJLSDecoderRegistration::registerCodecs();
    DcmRLEDecoderRegistration::registerCodecs();
}

QByteArray textOf(DcmItem& item, const DcmTagKey& tag) {
    OFString text;
    item.findAndGetOFString(tag, text);
    return QByteArray(text.c_str()).trimmed();
}

int wholeOf(DcmItem& item, const DcmTagKey& tag, int otherwise = 0) {
    Uint16 value = 0;
    return item.findAndGetUint16(tag, value).good() ? value : otherwise;
}

// NaN if it is no number. An enhanced image keeps it in a functional group.
double decimalOf(DcmItem& data, const DcmTagKey& tag, double otherwise) {
    OFString text;
    data.findAndGetOFString(tag, text);
    for (const DcmTagKey& groups :
         {DCM_PerFrameFunctionalGroupsSequence, DCM_SharedFunctionalGroupsSequence}) {
        if (DcmItem* group = nullptr; text.empty() && data.findAndGetSequenceItem(groups, group).good())
            group->findAndGetOFString(tag, text, 0, true);
    }
    bool isNumber = false;
    const double value = QByteArray(text.c_str()).toDouble(&isNumber);
    if (text.empty())
        return otherwise;
    return isNumber ? value : std::nan("");
}

// Every sample of an uncompressed image, or none if the file has too few.
template <class Sample>
QList<quint16> samplesOf(DcmItem& data, qsizetype count, auto find) {
    const Sample* samples = nullptr;
    unsigned long found = 0;
    if ((data.*find)(DCM_PixelData, samples, &found, false).bad() || !samples || std::cmp_less(found, count))
        return {};
    return {samples, samples + count};
}

QList<quint16> greyOfColour(DcmItem& data, const QList<quint16>& samples) {
    QList<quint16> grey(samples.size() / 3);
    const bool isPlanar = wholeOf(data, DCM_PlanarConfiguration) == 1;
    const bool isRgb = textOf(data, DCM_PhotometricInterpretation) == "RGB";
    for (qsizetype index = 0; index < grey.size(); ++index) {
        const auto channel = [&](int which) {
            return samples[isPlanar ? which * grey.size() + index : 3 * index + which];
        };
        grey[index] = isRgb ? greyOf(channel(0), channel(1), channel(2)) : channel(0);
    }
    return grey;
}

Result<model::Picture> readPicture(DcmItem& data, QSize size) {
    const QByteArray colours = textOf(data, DCM_PhotometricInterpretation);
    const int channels = colours == "RGB" || colours == "YBR_FULL" ? 3 : 1;
    const int allocated = wholeOf(data, DCM_BitsAllocated);
    if ((channels == 1 && !colours.startsWith("MONOCHROME")) || (allocated != 8 && allocated != 16) ||
        data.tagExistsWithValue(DCM_ModalityLUTSequence))
        return tl::unexpected(Tr::tr(
            "Only grey or RGB pixels of 8 or 16 bits, without a look-up table, can be read from DICOM."));

    const qsizetype count = static_cast<qsizetype>(size.width()) * size.height() * channels;
    model::Picture picture{size,
                           allocated == 8 ? samplesOf<Uint8>(data, count, &DcmItem::findAndGetUint8Array)
                                          : samplesOf<Uint16>(data, count, &DcmItem::findAndGetUint16Array),
                           decimalOf(data, DCM_RescaleSlope, 1), decimalOf(data, DCM_RescaleIntercept, 0)};
    const int bits = wholeOf(data, DCM_BitsStored, allocated);
    const int shift = wholeOf(data, DCM_HighBit, bits - 1) + 1 - bits;
    if (picture.stored.isEmpty() || bits < 1 || shift < 0 || bits + shift > allocated ||
        wholeOf(data, DCM_SamplesPerPixel, 1) != channels)
        return tl::unexpected(damagedImageMessage());
    if (channels == 3)
        picture.stored = greyOfColour(data, picture.stored);

    // The other bits may hold an overlay. Flipping the sign bit turns two's complement into an offset.
    const int signBit = wholeOf(data, DCM_PixelRepresentation) == 1 ? 1 << (bits - 1) : 0;
    for (quint16& pixel : picture.stored)
        pixel = static_cast<quint16>(((pixel >> shift) & ((1 << bits) - 1)) ^ signBit);
    picture.intercept -= picture.slope * signBit;
    picture.isEightBit = bits <= 8 && picture.slope == 1 && picture.intercept == 0;
    if (!picture.hasSoundScale())
        return tl::unexpected(Tr::tr("The rescale slope or intercept is not a usable number."));
    return picture;
}

void readPatient(DcmItem& data, ImageFile& file) {
    const QByteArray id = textOf(data, DCM_PatientID);
    const QByteArray name = textOf(data, DCM_PatientName);
    // The first that there is: one patient's name is spelt in more ways than the ID.
    for (const QByteArray& identity : {id, name, textOf(data, DCM_StudyInstanceUID)}) {
        const bool isBlanked =
            model::isOneOf(QString::fromUtf8(identity), u"anon anonymous anonymized unknown none 0");
        if (file.patient.isEmpty() && !identity.isEmpty() && !isBlanked)
            file.patient = QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex();
    }
    const bool isChinese = textOf(data, DCM_SpecificCharacterSet).startsWith("GB");
    const QString spellings = QStringDecoder(isChinese ? "GB18030" : "UTF-8")(name);
    file.patientWords << QString::fromLatin1(id);
    for (const QString& spelling : spellings.split(u'=')) // family^given, and the other way round
        file.patientWords << spelling << spelling.section(u'^', 1) + spelling.section(u'^', 0, 0);
}

} // namespace

Result<ImageFile> decodeDicom(const QByteArray& bytes) {
    static std::once_flag started;
    std::call_once(started, startDcmtk);

    DcmInputBufferStream stream;
    stream.setBuffer(bytes.constData(), bytes.size());
    stream.setEos();
    DcmFileFormat dicom;
    dicom.transferInit();
    const bool isWhole = dicom.read(stream).good();
    dicom.transferEnd();
    if (!isWhole)
        return tl::unexpected(damagedImageMessage());
    DcmDataset& data = *dicom.getDataset();
    if (!data.tagExists(DCM_PixelData))
        return tl::unexpected(Tr::tr("This DICOM file holds no image, or it is cut short."));
    if (textOf(data, DCM_NumberOfFrames).toInt() > 1)
        return tl::unexpected(severalFramesMessage());
    const QSize size(wholeOf(data, DCM_Columns), wholeOf(data, DCM_Rows));
    if (const Result<> fits = checkImageSize(size); !fits)
        return tl::unexpected(fits.error());
    if (const DcmXfer syntax(data.getOriginalXfer());
        data.chooseRepresentation(EXS_LittleEndianExplicit, nullptr).bad())
        return tl::unexpected(
            Tr::tr("The pixels (%1) are damaged, or compressed in a way that cannot be read. "
                   "Export the slice without compression.")
                .arg(syntax.getXferName()));

    return readPicture(data, size).map([&](const model::Picture& picture) {
        ImageFile file{.picture = picture,
                       .isInverted = textOf(data, DCM_PhotometricInterpretation) == "MONOCHROME1"};
        const double centre = decimalOf(data, DCM_WindowCenter, 0);
        if (const double width = decimalOf(data, DCM_WindowWidth, 0);
            width > 0 && std::isfinite(centre + width))
            file.window = {centre - width / 2, centre + width / 2};
        readPatient(data, file);
        return file;
    });
}

} // namespace io
