import type { Feature } from '@/shop/feature'

/** «Hoy»: the queues, the month's figures and every feature's chores. */
export const today: Feature = {
  views: [
    { path: '/', title: 'Hoy', needs: 'serve', screen: '/features/today/staff/today#Today', breadcrumbs: [] },
  ],
  sidebar: [{ order: 10, label: 'Inicio', href: '/admin', icon: 'House' }],
}
