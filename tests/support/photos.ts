import sharp from 'sharp'

const plain = (width, height, background) => sharp({ create: { width, height, channels: 3, background } })

/** As a tablet held upright stores it: lying on its side, red where its top is, and saying where it was taken. */
export async function sidewaysPhotoWithGps() {
  const top = await plain(1200, 1800, 'red').png().toBuffer()
  return plain(2400, 1800, 'blue')
    .composite([{ input: top, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Model: 'Tableta de prueba' },
      IFD3: {
        GPSLatitudeRef: 'N',
        GPSLatitude: '43/1 15/1 0/1',
        GPSLongitudeRef: 'W',
        GPSLongitude: '2/1 56/1 0/1',
      },
    })
    .jpeg()
    .toBuffer()
}

export function smallPhoto(format = 'jpeg') {
  return plain(80, 100, 'green').toFormat(format).toBuffer()
}

/** What a picture looks like to whoever downloads it. */
export async function inspectPhoto(bytes) {
  const { width, height, exif, xmp } = await sharp(bytes).metadata()
  const [red, , blue] = await sharp(bytes)
    .extract({ left: width - 1, top: 0, width: 1, height: 1 })
    .raw()
    .toBuffer()
  return { width, upright: height > width && red > blue, tagged: Boolean(exif ?? xmp) }
}

export const SVG = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
export const HEIC_HEADER = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1')
