// The browsers that tests visit with. Fetching and compiling the shop's scripts costs more than most tests' steps,
// so a worker hands a tab on from test to test, with those scripts and nothing else.

/** Runs no script, and keeps the tab in the process that has compiled the shop's. */
const RESTING_PLACE = '/robots.txt'

const idle = []

/** Payload's screens look ready before their scripts have started, and drop what is tapped or typed until then. */
function waitForScripts(page) {
  const starting = page.locator('.template-default:not(.template-default--nav-hydrated)')
  // Before each action and each check, Playwright waits for what a handler is for to go away.
  return page.addLocatorHandler(starting, () => undefined)
}

/**
 * Runs in the page. Chromium compiles a script file anew whenever its tag has another nonce, which is two thirds of
 * a back-office page's load. The policy admits those files as `'self'`, and still asks inline scripts for theirs.
 */
function keepScriptsCompiled() {
  const observer = new MutationObserver(() => {
    for (const script of document.querySelectorAll('script[src][nonce]')) script.nonce = ''
  })
  observer.observe(document, { childList: true, subtree: true })
  document.addEventListener('DOMContentLoaded', () => observer.disconnect())
}

/** Says whether a test has done to the device what cannot be taken back. */
function watchForMarks(context, page) {
  let marked = false
  const lasting = [
    [context, ['addInitScript', 'exposeFunction', 'newCDPSession']],
    [context.clock, ['install', 'setFixedTime', 'setSystemTime']],
    [page, ['addInitScript', 'exposeFunction', 'emulateMedia', 'setExtraHTTPHeaders', 'addLocatorHandler']],
  ]
  for (const [owner, names] of lasting) {
    for (const name of names) {
      const method = owner[name].bind(owner)
      owner[name] = (...given) => {
        marked = true
        return method(...given)
      }
    }
  }
  return () => marked || page.isClosed()
}

async function newDevice(browser, shop) {
  // A toast that is sliding in can come between a press and its release, and the tap is lost.
  const context = await browser.newContext({ baseURL: shop.url, reducedMotion: 'reduce' })
  await context.addInitScript(keepScriptsCompiled)
  // A tab may have been closed by then.
  context.on('page', (page) => waitForScripts(page).catch(() => undefined))
  const page = await context.newPage()
  await page.goto(RESTING_PLACE)
  const devtools = await context.newCDPSession(page)
  const isMarked = watchForMarks(context, page)

  async function wipe() {
    for (const other of context.pages()) if (other !== page) await other.close()
    for (const owner of [context, page]) await owner.unrouteAll({ behavior: 'ignoreErrors' })
    for (const event of ['request', 'response', 'dialog']) page.removeAllListeners(event)
    // Signed out first, so that nothing that was waiting for the network is saved.
    await context.clearCookies()
    await context.setOffline(false)
    await page.goto(RESTING_PLACE)
    await Promise.all([
      page.evaluate(() => sessionStorage.clear()),
      page.mouse.move(-1, -1),
      context.clearCookies(),
      context.clearPermissions(),
      devtools.send('Page.resetNavigationHistory'),
      devtools.send('Storage.clearDataForOrigin', { origin: shop.url, storageTypes: 'all' }),
    ])
  }

  const device = {
    url: shop.url,
    context,
    page,
    async resize(viewport, watched) {
      await page.setViewportSize(viewport)
      // The page is laid out at its full size, but only a corner is turned into pixels that nobody will look at.
      if (!watched) await devtools.send('Emulation.setVisibleSize', { width: 16, height: 16 })
    },
    async leave() {
      if (!shop.borrowed || isMarked()) return context.close()
      await wipe()
      idle.unshift(device)
    },
  }
  return device
}

/** A browser that holds nothing of the shop but its files. */
export function deviceFor(browser, shop) {
  const index = idle.findIndex(({ url }) => url === shop.url)
  return index < 0 ? newDevice(browser, shop) : idle.splice(index, 1)[0]
}
