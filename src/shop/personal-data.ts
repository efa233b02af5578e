// What a feature says of the data that it keeps. Tables and columns go by their names in PostgreSQL.
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { CollectionSlug, PayloadRequest } from 'payload'

import type { Day } from '@/domain/days'
import type { Locale, Localized } from '@/domain/locale'
import type { Client, User } from '@/payload-types'

import type { Actor } from './actor'
import type { Entries } from './entries'

/** The family that some data is about: a client, an account, or both. */
export interface Subject {
  client: Client | null
  account: User | null
  /** The addresses that are theirs and nobody else's. */
  addresses: string[]
}

export interface Merge {
  survivor: Client
  duplicate: Client
  /** What the survivor is about to take. */
  data: Partial<Client>
}

export interface Signer {
  id: number
  /** See `signedAs`. */
  names: string[]
}

export interface Column<Whom, Other = never> {
  table: string
  column: string
  /** `unlink` empties the column. A function does all the work itself. */
  onErase: 'delete' | 'unlink' | Other | ((req: PayloadRequest, whom: Whom) => Promise<unknown>)
}

/** An erased client's row stays, without a name, so what points at it can be kept. */
interface ClientColumn extends Column<Client, 'keep'> {
  /** The duplicate's rows. After a function, those that are left move. */
  onMerge: 'move' | 'delete' | ((actor: Actor, merge: Merge) => Promise<unknown>)
  /** For rows that their own use cases lock before the client. */
  lockFirst?: true
}

/** Something that an erasure waits for, shown as «name: text» with a link. */
export interface Wait {
  name: string
  staff: { path: string; text: string }
  family: { path: string; text: string }
}

export interface DownloadSection {
  texts: Localized<{ title: string }>
  order: number
  read: (
    req: PayloadRequest,
    subject: Subject,
    locale: Locale,
    now: Date,
  ) => Entries[string] | Promise<Entries[string]>
}

export interface PracticeRows {
  collection: CollectionSlug
  /** All of them, if left out. */
  where?: SQL
  /** Its place and nouns in the question that staff are asked. */
  listed?: [order: number, one: string, many: string]
}

export interface DataParts {
  /** Each foreign key to `clients`. */
  clientColumns?: ClientColumn[]
  /** Each foreign key to `users`. `signature` is the column beside it that holds a member of staff's name. */
  accountColumns?: Column<Signer, { signature: string }>[]
  /** What is kept by e-mail address, with or without an account. It is erased first. */
  addressColumns?: Column<Subject>[]
  /** Selects the other addresses that a family has used, for `sweep` and the rate limits. */
  addressesUsed?: (subject: Subject) => SQL
  /** The names that are this account's in old rows, which hold a name and no account. */
  signedAs?: (req: PayloadRequest, account: number) => Promise<string[]>
  erasureWaits?: (req: PayloadRequest, client: number, today: Day) => Promise<Wait[]>
  /** Selects the work of a client that was not over before today. A waiting erasure leaves it until tomorrow. */
  recentWork?: (client: number, today: Day) => SQL
  download?: DownloadSection[]
  /** Run hourly, in order, each in a transaction of its own. */
  expiry?: ((req: PayloadRequest, now: Date) => Promise<unknown>)[]
  /** Last in an erasure and in the expiry: what deleted rows leave behind, such as files. */
  sweep?: (req: PayloadRequest, now: Date, erasedAddresses: string[]) => Promise<void>
  /** What ending the trial deletes. It is one statement, so foreign keys ask for no order. */
  practice?: PracticeRows[]
  afterPractice?: (req: PayloadRequest, now: Date) => Promise<unknown>
}
