import { readFileSync } from 'node:fs'
import type { Server } from 'node:http'
import { type AddressInfo, isIPv6 } from 'node:net'

import next from 'next'

import { type Environment, homePath } from '../settings/environment'
import type { Handler } from './drain'

/** A cached page is the same for everyone, a private one is rendered for each visit, and a handler is not a page. */
export type RouteKind = 'cached' | 'private' | 'handler'

export interface NextApp {
  /** Once Next takes requests. It then keeps them waiting until the shop is open. */
  ready: Promise<void>
  handle: Handler
  kindOf: (pathname: string) => RouteKind
}

type Routes = Record<'staticRoutes' | 'dynamicRoutes', { page: string; regex: string }[]>

function manifest(name: string): unknown {
  return JSON.parse(readFileSync(homePath(`.next/${name}.json`), 'utf8'))
}

/** From the build, so that a new page needs no entry here. An address that is no route is rewritten to a cached page. */
function routeKinds(): NextApp['kindOf'] {
  const { staticRoutes, dynamicRoutes } = manifest('routes-manifest') as Routes
  const files = Object.entries(manifest('app-path-routes-manifest') as Record<string, string>)
  const handlers = files.filter(([file]) => file.endsWith('/route')).map(([, page]) => page)
  const routes = [...staticRoutes, ...dynamicRoutes]
    .filter(({ page }) => !/^\/(cached\/|_)/.test(page))
    .map(({ page, regex }) => ({ pattern: new RegExp(regex), isHandler: handlers.includes(page) }))

  return (pathname) => {
    const route = routes.find(({ pattern }) => pattern.test(pathname))
    if (!route) return 'cached'
    return route.isHandler ? 'handler' : 'private'
  }
}

function ownOrigin(server: Server): string {
  const { address, port } = server.address() as AddressInfo
  return `http://${isIPv6(address) ? `[${address}]` : address}:${String(port)}`
}

/** Starts the built app as Next's standalone server does: from the build's own copy of its config. */
export function startNext(server: Server, { dataDir, host, port }: Environment): NextApp {
  const dir = homePath('.')
  const { config } = manifest('required-server-files') as { config: object }
  Object.assign(process.env, {
    DATA_DIR: dataDir,
    NEXT_TELEMETRY_DISABLED: '1',
    __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(config),
    // Where an action fetches the page that it redirects to. Otherwise Next asks the request's Host.
    __NEXT_PRIVATE_ORIGIN: ownOrigin(server),
    // Next would read `.env` again, and take a `$` in a password for a variable.
    __NEXT_PROCESSED_ENV: 'true',
  })
  process.chdir(dir)

  const app = next({ dir, hostname: host, port })
  const ready = app.prepare()
  const handle = app.getRequestHandler()
  return {
    ready,
    handle: (request, response) => ready.then(() => handle(request, response)),
    kindOf: routeKinds(),
  }
}
