// The browsers that tests visit with. Fetching and compiling the back office's scripts costs more than most tests'
// steps, so a worker hands a signed-in person's tab on from test to test, with those scripts and nothing else.

/** Runs no script, and keeps the tab in the process that has compiled the shop's. */
const RESTING_PLACE = '/robots.txt'

const idle = []

/** Payload's screens look ready before their scripts have started, and drop what is tapped or typed until then. */
function waitForScripts(page) {
  const starting = page.locator('.template-default:not(.template-default--nav-hydrated)')
  // Before each action and each check, Playwright waits for what a handler is for to go away.
  return page.addLocatorHandler(starting, () => undefined)
}

/** A browser that has never seen the shop. */
export async function newDevice(browser, { url }, viewport) {
  const context = await browser.newContext({ baseURL: url, viewport })
  // A tab may have been closed by then.
  context.on('page', (page) => waitForScripts(page).catch(() => undefined))
  return { context, page: await context.newPage(), leave: () => context.close() }
}

/** Says whether a test has done to the device what cannot be taken back. */
function watchForMarks({ context, page }) {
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

async function newReusableDevice(browser, shop, viewport) {
  const device = await newDevice(browser, shop, viewport)
  const { context, page } = device
  // They answered the cookie banner long ago. It comes up when the scripts start, over whatever is being tapped.
  await context.addInitScript(() => {
    if (globalThis.location.protocol === 'http:') localStorage.setItem('cookies-accepted', 'false')
  })
  const devtools = await context.newCDPSession(page)
  const isMarked = watchForMarks(device)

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
      page.setViewportSize(viewport),
      page.mouse.move(-1, -1),
      context.clearCookies(),
      context.clearPermissions(),
      devtools.send('Page.resetNavigationHistory'),
      devtools.send('Storage.clearDataForOrigin', { origin: shop.url, storageTypes: 'all' }),
    ])
  }

  const reusable = {
    ...device,
    fits: (other, size) => other.url === shop.url && size === viewport,
    async leave() {
      if (!shop.borrowed || isMarked()) return context.close()
      await wipe()
      idle.unshift(reusable)
    },
  }
  return reusable
}

/** A browser for someone who is about to sign in, which earlier tests may have used. */
export function usedDevice(browser, shop, viewport) {
  const index = idle.findIndex(({ fits }) => fits(shop, viewport))
  return index < 0 ? newReusableDevice(browser, shop, viewport) : idle.splice(index, 1)[0]
}
