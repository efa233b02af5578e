// Next's `cacheHandler`. The default one outlives the database that it was rendered from, stores every
// 404 on disk, and keeps the old page when an edit lands during a render.
import {
  currentEdition,
  dropPage,
  forgetPages,
  keepPage,
  lastGoodPage,
  recallPage,
} from '../page-cache/store.mjs'

/** What `<ResponseStatus>` renders. People's text cannot imitate it, because its `<` would be escaped. */
const DECLARED_STATUS = /<meta name="response-status" content="(\d{3})"/

/** Next makes one for each request, calls `get`, and after a miss renders the page and calls `set`. */
export default class PageCacheHandler {
  /** @type {string | undefined} */
  #editionAtMiss

  /** @param {string} key */
  async get(key) {
    const page = recallPage(key)
    if (!page) this.#editionAtMiss ??= currentEdition()
    return page
  }

  /**
   * @param {string} key
   * @param {{ html?: string, status?: number } | null} value The very object that Next then answers with.
   */
  async set(key, value) {
    if (!value) return
    value.status = Number(DECLARED_STATUS.exec(value.html ?? '')?.[1] ?? value.status ?? 200)
    if (value.status === 200) keepPage(key, { value, lastModified: Date.now() }, this.#editionAtMiss)
    else if (value.status === 503) Object.assign(value, lastGoodPage(key)?.value)
    else dropPage(key)
  }

  async revalidateTag() {
    forgetPages()
  }

  resetRequestCache() {}
}
