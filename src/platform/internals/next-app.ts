import { readdirSync, readFileSync } from 'node:fs'
import type { Server, ServerResponse } from 'node:http'
import { type AddressInfo, isIPv6 } from 'node:net'

import next from 'next'

import type { Handler } from '../http/drain'
import { type Environment, homePath } from '../settings/environment'

/** A cached page is the same for everyone, a private one is rendered for each visit, and a handler is not a page. */
export type RouteKind = 'cached' | 'private' | 'handler'

export interface NextApp {
  /** Whether it compiles the source as it changes, in place of serving the build. */
  dev: boolean
  /** Once Next takes requests. It then keeps them waiting until the shop is open. */
  ready: Promise<void>
  handle: Handler
  kindOf: (pathname: string) => RouteKind
}

function manifest(name: string): Record<string, unknown> {
  return JSON.parse(readFileSync(homePath(`.next/${name}.json`), 'utf8')) as Record<string, unknown>
}

function segmentPattern(segment: string): string {
  if (segment.startsWith('[[...')) return '(/.+)?'
  if (segment.startsWith('[...')) return '/.+'
  return segment.startsWith('[') ? '/[^/]+' : `/${segment.replaceAll('.', '\\.')}`
}

/** The site's routes are reached by rewrites, which ignore case, from their Spanish address and its Basque twin. */
function addressPattern(folders: string[]): RegExp {
  const isSite = folders[0] === 'site'
  const path = (isSite ? folders.slice(2) : folders).map(segmentPattern).join('')
  return isSite ? new RegExp(`^(/eu)?${path}/?$`, 'i') : new RegExp(`^${path}/?$`)
}

/** From the names of the files in `app`, so that a new page needs no entry here. Any other address is rewritten to a cached page. */
export function routeKinds(files: string[]): NextApp['kindOf'] {
  const routes = files
    .filter((file) => /\/(page|route)(\.tsx?)?$/.test(file) && !/\/((un)?cached\/|_)/.test(file))
    .sort((one, other) => one.split('[').length - other.split('[').length)
    .map((file) => {
      const folders = file.split('/').filter((name) => /^[^(]/.test(name))
      const kind: RouteKind = folders.pop()?.startsWith('route') ? 'handler' : 'private'
      return { kind, pattern: addressPattern(folders) }
    })
  return (pathname) => routes.find(({ pattern }) => pattern.test(pathname))?.kind ?? 'cached'
}

function ownOrigin(server: Server): string {
  const { address, port } = server.address() as AddressInfo
  return `http://${isIPv6(address) ? `[${address}]` : address}:${String(port)}`
}

/** Next waits for ever if the caller hangs up as an answer ends. Once that has begun, the work behind it is done. */
function answerIsOver(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    response.once('close', () => {
      if (response.headersSent) resolve()
    })
  })
}

export function startNext(server: Server, { dataDir, host, port }: Environment, dev: boolean): NextApp {
  const dir = homePath('.')
  // As Next's standalone server does, a build starts from its own copy of the config.
  if (!dev)
    process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(manifest('required-server-files').config)
  Object.assign(process.env, {
    NODE_ENV: dev ? 'development' : 'production',
    DATA_DIR: dataDir,
    NEXT_TELEMETRY_DISABLED: '1',
    // Where an action fetches the page that it redirects to. Otherwise Next asks the request's Host.
    __NEXT_PRIVATE_ORIGIN: ownOrigin(server),
    // Next would read `.env` again, and take a `$` in a password for a variable.
    __NEXT_PROCESSED_ENV: 'true',
  })
  process.chdir(dir)

  const app = next({ dev, dir, hostname: host, port })
  const ready = app.prepare()
  const handle = app.getRequestHandler()
  return {
    dev,
    ready,
    handle: (request, response) =>
      ready.then(() => Promise.race([handle(request, response), answerIsOver(response)])),
    kindOf: dev
      ? (pathname) => routeKinds(readdirSync('src/app', { recursive: true, encoding: 'utf8' }))(pathname)
      : routeKinds(Object.keys(manifest('app-path-routes-manifest'))),
  }
}
