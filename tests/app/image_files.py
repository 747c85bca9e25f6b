"""Writes the image files that the tests read."""
import struct

import numpy as np
import pydicom
from PIL import Image
from pydicom import uid
from pydicom.encaps import encapsulate


def save_image(path, pixels, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, **options)
    return path


def lossless_jpeg(pixels):
    """ITU-T T.81 process 14 with predictor 1, of 16-bit samples. Every category has a code of five bits."""
    samples = pixels.astype(np.int64) & 0xFFFF
    predicted = np.roll(samples, 1, axis=1)
    predicted[:, 0] = [0x8000, *samples[:-1, 0]]
    bits = ""
    for difference in ((samples - predicted + 0x7FFF) % 0x10000 - 0x7FFF).ravel().tolist():
        size = abs(difference).bit_length()
        bits += f"{size:05b}"
        if 0 < size < 16:
            bits += f"{difference if difference > 0 else difference + (1 << size) - 1:0{size}b}"
    bits += "1" * (-len(bits) % 8)
    scan = int(bits, 2).to_bytes(len(bits) // 8, "big").replace(b"\xff", b"\xff\0")

    def segment(marker, body):
        return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body

    return (b"\xff\xd8" + segment(0xC3, struct.pack(">BHH", 16, *pixels.shape) + bytes([1, 1, 0x11, 0]))
            + segment(0xC4, bytes([0, 0, 0, 0, 0, 17] + [0] * 11 + list(range(17))))
            + segment(0xDA, bytes([1, 1, 0, 1, 0, 0])) + scan + b"\xff\xd9")


def save_dicom(path, pixels, syntax=uid.ExplicitVRLittleEndian, **tags):
    data = pydicom.Dataset()
    data.file_meta = pydicom.dataset.FileMetaDataset()
    data.file_meta.TransferSyntaxUID = syntax
    data.is_little_endian, data.is_implicit_VR = syntax.is_little_endian, syntax.is_implicit_VR
    bits = 8 * pixels.itemsize
    usual = dict(SOPClassUID=uid.CTImageStorage, SOPInstanceUID="1.2.3", Rows=pixels.shape[0], Columns=pixels.shape[1],
                 SamplesPerPixel=1, PhotometricInterpretation="MONOCHROME2", BitsAllocated=bits, BitsStored=bits,
                 HighBit=bits - 1, PixelRepresentation=int(pixels.dtype.kind == "i"))
    for name, value in (usual | tags).items():
        setattr(data, name, value)
    if syntax == uid.JPEGLosslessSV1:
        data.add(pydicom.DataElement("PixelData", "OB", encapsulate([lossless_jpeg(pixels)]), is_undefined_length=True))
    else:
        data.add_new("PixelData", "OW", (pixels if syntax.is_little_endian else pixels.byteswap()).tobytes())
    path.parent.mkdir(parents=True, exist_ok=True)
    data.save_as(path, write_like_original=False)
    return path
