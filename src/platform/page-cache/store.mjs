// The rendered public pages, and their finished answers. It is JavaScript because Next loads its cache handler without compiling it.

const MAX_PAGES = 300
const MINUTE_MS = 60_000

/**
 * One for the whole process, which has this file both as it is and inside Next's bundles.
 * @type {{ changes: number, pages: Map<string, { edition: string, page: unknown }> }}
 */
const store = (globalThis[Symbol.for('berriro.pages')] ??= { changes: 0, pages: new Map() })

/**
 * What a page rendered now would be true of. It moves on with every change made by this process, and
 * with the clock's minute: that covers opening hours, publish dates and other processes' changes.
 * @returns {string}
 */
export function currentEdition() {
  return `${store.changes}:${Math.floor(Date.now() / MINUTE_MS)}`
}

/** No page is current any more. Each stays, as the last good copy, until it is rendered again. */
export function forgetPages() {
  store.changes += 1
}

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recallPage(key) {
  const kept = store.pages.get(key)
  if (!kept) return null
  // A Map keeps the order of insertion, so the least recently read page is always first.
  store.pages.delete(key)
  store.pages.set(key, kept)
  return kept.edition === currentEdition() ? kept.page : null
}

/**
 * However old, for when the page cannot be rendered.
 * @param {string} key
 * @returns {unknown}
 */
export function lastGoodPage(key) {
  return store.pages.get(key)?.page
}

/** @param {string} key */
export function dropPage(key) {
  store.pages.delete(key)
}

/**
 * @param {string} key
 * @param {unknown} page
 * @param {string | undefined} edition The one that was current when its render began.
 */
export function keepPage(key, page, edition) {
  if (edition !== currentEdition()) return
  store.pages.set(key, { edition, page })
  if (store.pages.size > MAX_PAGES) store.pages.delete(store.pages.keys().next().value)
}
