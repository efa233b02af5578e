import sharp from 'sharp'

import { person, photoForm } from './person'
import { OWNER } from './shops'

/** Grain that compresses as badly as a photograph full of texture does: about 55 KB at 720 px. */
async function photograph() {
  const noise = { type: 'gaussian', mean: 150, sigma: 11 }
  const create = { width: 270, height: 360, channels: 3, background: 'grey', noise }
  const grain = await sharp({ create }).png().toBuffer()
  return sharp(grain).resize(1200).jpeg().toBuffer()
}

/** The sample products' drawings weigh far less than a shop's photos, so each is replaced by an upload. */
export async function usePhotographs(shop, server) {
  const staff = await person(server).signIn(OWNER)
  for (const { photos_id: drawing } of await shop.rows('select distinct photos_id from products_rels')) {
    const { id } = await staff.upload(await photoForm(await photograph()))
    await shop.rows('update products_rels set photos_id = $1 where photos_id = $2', [id, drawing])
  }
  return (await shop.rows('select max(sizes_medium_filesize)::int as bytes from photos'))[0].bytes
}
