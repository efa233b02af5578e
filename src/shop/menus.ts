import type { Feature, MenuEntry, Setting, View } from './feature'

function linkTo({ title, path, needs }: View): Pick<MenuEntry, 'label' | 'href' | 'needs'> {
  return { label: title, href: `/admin${path}`, needs }
}

function inOrder(one: MenuEntry, other: MenuEntry): number {
  return one.order - other.order
}

export function sidebarOf(features: Feature[]): Required<MenuEntry>[] {
  const entries = features.flatMap(({ views = [], sidebar = [] }) => [
    ...views.flatMap((view) => (view.sidebar ? { ...view.sidebar, ...linkTo(view) } : [])),
    ...sidebar,
  ])
  return entries.map((entry) => ({ ...entry, needs: entry.needs ?? 'serve' })).sort(inOrder)
}

export function settingsOf(features: Feature[]): Required<Setting>[] {
  const entries = features.flatMap(({ views = [], settings = [] }) => [
    ...views.flatMap((view) => (view.setting ? { ...view.setting, ...linkTo(view) } : [])),
    ...settings,
  ])
  return entries.map((entry) => ({ ...entry, needs: entry.needs ?? 'configure' })).sort(inOrder)
}

export function menuEntriesOf(features: Feature[]): Required<MenuEntry>[] {
  return [...sidebarOf(features), ...settingsOf(features)]
}
