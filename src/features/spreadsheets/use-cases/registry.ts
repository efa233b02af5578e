import type { ImportKind, ShortKind } from '../kinds'
import { clients } from './clients/clients'
import { codes } from './codes'
import { credit } from './credit'
import type { Exporter, Importer } from './importer'
import { products } from './products'
import { valuations } from './valuations/valuations'

/** To the code that serves every kind, a record is values by field name. */
export type AnyFields = Record<string, unknown>

export const IMPORTERS = { codes, clients, valuations } as unknown as Record<ImportKind, Importer<AnyFields>>

export const EXPORTERS: Record<ShortKind, Exporter<AnyFields>> = { ...IMPORTERS, products, credit }
