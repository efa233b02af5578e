import { type AdminViewConfig, type CollectionSlug, type Config, deepMerge, type Plugin } from 'payload'

import { SPANISH_LABELS, withSpanishLabels } from '@/platform/internals/label-slots'
import type { Feature, View } from '@/shop/feature'
import { menuEntriesOf } from '@/shop/menus'

import { FEATURES } from './features'
import { PAYLOAD_TEXTS } from './payload-texts'

/** Every screen goes through `StaffView`, so none can be left unguarded. */
function viewConfig(view: View): [name: string, AdminViewConfig] {
  const { path, title } = view
  const Component = { path: '/back-office/staff-view#StaffView', serverProps: { view } }
  return path === '/'
    ? ['dashboard', { Component }]
    : [path, { path, exact: true, Component, meta: { title } }]
}

/** Payload takes the first view that matches, and `/:id` would match `/nueva`. */
function fixedPathsFirst(one: View, other: View): number {
  return Number(one.path.includes(':')) - Number(other.path.includes(':'))
}

/** The components that only we look up, which must be in Payload's import map too. */
function componentsOf(feature: Feature): string[] {
  const { views = [], panels = {} } = feature
  return [
    ...views.map(({ screen }) => screen),
    ...Object.values(panels).flat(),
    ...menuEntriesOf([feature]).map(({ icon }) => `lucide-react#${icon}`),
  ]
}

function withFeature(
  config: Config,
  { collections = {}, endpoints = [], jobs = [], configure }: Feature,
): Config {
  const extended = {
    ...config,
    collections: config.collections?.map((collection) => {
      const addition = collections[collection.slug as CollectionSlug]
      return addition ? deepMerge<typeof collection>(collection, addition) : collection
    }),
    endpoints: [...(config.endpoints ?? []), ...endpoints],
    jobs: { ...config.jobs, tasks: [...(config.jobs?.tasks ?? []), ...jobs] },
  }
  return configure?.(extended) ?? extended
}

/** Turns Payload's admin into the shop's back office. */
export function backOffice(): Plugin {
  const views = FEATURES.flatMap((feature) => feature.views ?? []).sort(fixedPathsFirst)
  const components = FEATURES.flatMap(componentsOf)
  return (config) => ({
    ...withSpanishLabels(FEATURES.reduce(withFeature, config)),
    custom: { features: FEATURES },
    i18n: { ...config.i18n, translations: { es: PAYLOAD_TEXTS } },
    admin: {
      ...config.admin,
      avatar: 'default',
      theme: 'light',
      // At the bottom, a toast would cover the buttons that save a valuation.
      toast: { position: 'top-center' },
      dateFormat: 'dd/MM/yyyy HH:mm',
      meta: { titleSuffix: '', icons: [{ url: '/icon.svg' }], defaultOGImageType: 'off' },
      dependencies: Object.fromEntries(components.map((path) => [path, { type: 'component', path }])),
      components: {
        Nav: '/back-office/sidebar#Sidebar',
        header: ['/back-office/trial-banner#TrialBanner'],
        actions: ['/features/search/staff/search-box#SearchBox'],
        providers: [
          SPANISH_LABELS,
          '/platform/internals/keep-history-state#KeepHistoryState',
          '/platform/internals/patient-moves#PatientMoves',
          ...FEATURES.flatMap(({ providers = [] }) => providers),
        ],
        graphics: { Icon: '/back-office/home-icon#HomeIcon' },
        views: Object.fromEntries(views.map(viewConfig)),
      },
    },
  })
}
