import type { GlobalConfig } from 'payload'

import { refreshSite } from '@/platform/page-cache/refresh-site'

import { defineGlobal } from '../define'

/** A global that the public pages show. */
export function defineSiteGlobal(global: Omit<GlobalConfig, 'hooks'>): GlobalConfig {
  return defineGlobal({ ...global, hooks: { afterChange: [refreshSite] } })
}
