import type { Feature } from '@/shop/feature'

/** What a new shop still lacks: the owner's steps, and apart from them the installer's. */
export const firstDay: Feature = {
  needs: 'configure',
  panels: {
    todayNotices: ['/features/first-day/staff/first-steps#FirstSteps'],
    today: ['/features/first-day/staff/installer-panel#InstallerPanel'],
  },
}
