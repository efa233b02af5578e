import { can, type Permission } from '@access/permissions'
import type { StepNavItem } from '@payloadcms/ui'
import type { icons } from 'lucide-react'
import type {
  CollectionConfig,
  CollectionSlug,
  Config,
  Endpoint,
  Field,
  JobsConfig,
  PayloadRequest,
} from 'payload'

import type { Localized } from '@/domain/locale'
import type { Action } from '@/domain/valuation/lifecycle'
import type { Valuation } from '@/payload-types'
import type { Routine } from '@/platform/runtime/routines'
import type { SearchParams } from '@/ui/search-params'

import type { Actor } from './actor'
import type { BookRule } from './book-rule'
import type { DataParts } from './personal-data'

/** `/features/…/file#Export`. The config is also loaded without a bundler, so it names components and imports none. */
export type ComponentPath = `/features/${string}#${string}`

/** What a screen or a panel is given, if it is a server component. */
export interface ScreenProps {
  req: PayloadRequest
  /** The `:id` of its address. */
  id: number | null
  searchParams: SearchParams
}

export interface View {
  /** After `/admin`. */
  path: `/${string}`
  title: string
  needs: Permission
  sidebar?: Pick<MenuEntry, 'order' | 'icon'>
  setting?: Pick<Setting, 'group' | 'order' | 'icon' | 'about'>
  screen: ComponentPath
  /** The title alone, if left out. */
  breadcrumbs?: StepNavItem[]
}

/** A link in the sidebar, which is for the day's work, or on the page of settings. */
export interface MenuEntry {
  order: number
  label: string
  href: string
  icon: keyof typeof icons
  /** If left out, `serve` in the sidebar and `configure` among the settings. */
  needs?: Permission
}

export interface Setting extends MenuEntry {
  group: 'shop' | 'buying' | 'site' | 'data'
  about: string
}

export interface Chore {
  key: string
  name: string
  detail: string
  /** Left out when the remedy is a server setting. */
  step?: { label: string; path: string }
}

/** One of «Hoy»'s lists: how many there are, and the oldest few. */
export interface ChoreList {
  title: string
  count: number
  chores: Chore[]
}

/** A feature's part in the one search. */
export interface Search {
  /** The address of the record whose barcode or number the text is. */
  open?: (req: PayloadRequest, text: string) => Promise<string | undefined>
  find: (req: PayloadRequest, text: string) => Promise<Matches>
}

/** The first few records that match, and the list that has them all. */
export interface Matches {
  title: string
  count: number
  rows: { name: string; detail: string; path: string }[]
  listPath: string
}

type ReadChores = (req: PayloadRequest) => Promise<ChoreList | null>

/** The screens that take panels from any feature. One on the `client`'s sheet is also given that client. */
export type Place = 'todayNotices' | 'today' | 'client'

/** All that a feature adds to the shop. */
export interface Feature extends DataParts {
  views?: View[]
  /** Entries that are not a view's own. */
  sidebar?: MenuEntry[]
  settings?: Setting[]
  search?: Search
  /** Of whoever is to see its panels and chores. If left out, `serve`. */
  needs?: Permission
  panels?: Partial<Record<Place, ComponentPath[]>>
  /** Null in a shop that has no use for them. */
  chores?: ReadChores | ReadChores[]
  /** Components that wrap every screen of the back office. */
  providers?: ComponentPath[]
  /** Merged into those collections: endpoints, columns, components. */
  collections?: Partial<Record<CollectionSlug, Partial<CollectionConfig>>>
  endpoints?: Endpoint[]
  /** Any other change to Payload's config. */
  configure?: (config: Config) => Config
  /** Runs in the transaction of each step on a valuation, which it may refuse: after the step, or before a deletion. */
  followValuation?: (actor: Actor, valuation: Valuation, action: Action) => Promise<void>
  afterRestore?: (req: PayloadRequest, backedUpAt: Date, now: Date) => Promise<void>
  jobs?: JobsConfig['tasks']
  routines?: Routine[]
  /** The dictionaries of what families read, for `shop translations`. Those of `download` are listed there. */
  texts?: Localized<object>[]
  /** What `shop check` holds. */
  bookRules?: BookRule[]
}

export function features({ payload }: Pick<PayloadRequest, 'payload'>): Feature[] {
  return (payload.config.custom as { features: Feature[] }).features
}

/** What the shop's features declare under one name, in the order of their list. */
export function declared<Name extends keyof Feature>(
  req: Pick<PayloadRequest, 'payload'>,
  name: Name,
): NonNullable<Feature[Name]>[] {
  return features(req)
    .map((feature) => feature[name])
    .filter((part) => part !== undefined)
}

/** The features whose panels and chores are for whoever is signed in. */
export function featuresShown(req: PayloadRequest): Feature[] {
  return features(req).filter(({ needs = 'serve' }) => can(req.user, needs))
}

/** A column of a generated list that a feature draws. */
export function column(name: string, label: string, Cell: ComponentPath): Field {
  return { name, label, type: 'ui', admin: { components: { Cell } } }
}
