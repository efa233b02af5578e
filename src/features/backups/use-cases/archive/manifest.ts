import { createHash } from 'node:crypto'

import { z } from 'zod'

export const FORMAT = 'berriro-backup'
/** Raised only when an older release could misread an archive. Every earlier version must stay readable. */
export const FORMAT_VERSION = 1

export const MANIFEST_ENTRY = 'manifest.json'
/** The manifest vouches for every other entry, and this one for the manifest. */
export const SEAL_ENTRY = 'manifest.sha256'

export const tableEntry = (table: string): string => `tables/${encodeURIComponent(table)}.jsonl`
export const photoEntry = (file: string): string => `photos/${file}`

/** A name that cannot lead out of the photos' folder. */
export const PHOTO_NAME = /^\w[\w.-]{0,200}$/

const checksum = z.object({ bytes: z.int().min(0), sha256: z.string() })
export type Checksum = z.output<typeof checksum>

export const photoListSchema = z.array(checksum.extend({ name: z.string().regex(PHOTO_NAME) }))
export type ListedPhoto = z.output<typeof photoListSchema>[number]

export function checksumOf(content: Buffer): Checksum {
  return { bytes: content.length, sha256: createHash('sha256').update(content).digest('hex') }
}

/** What any version of the format begins with. */
export const headingSchema = z.object({ format: z.literal(FORMAT), version: z.int() })

export const manifestSchema = headingSchema.extend({
  createdAt: z.iso.datetime(),
  /** Tells whether a shop has the same secret, without holding it. */
  secretMark: z.string(),
  migrations: z.array(z.string()).min(1),
  /** An entry has a line for each row: a JSON array of its values as PostgreSQL writes them, or null. */
  tables: z.array(checksum.extend({ name: z.string(), columns: z.array(z.string()), rows: z.int().min(0) })),
  sequences: z.array(z.object({ name: z.string(), next: z.string().regex(/^-?\d+$/) })),
  photos: photoListSchema,
  /** Named by a row, but already gone. */
  missingPhotos: z.array(z.string()),
})
export type Manifest = z.output<typeof manifestSchema>

export function rowsIn({ tables }: Manifest, table: string): number {
  return tables.find(({ name }) => name === table)?.rows ?? 0
}
