import { chromium } from '@playwright/test'

import config from '../../playwright.config.mjs'

export async function withBrowser(work) {
  const browser = await chromium.launch(config.use.launchOptions)
  try {
    return await work(browser)
  } finally {
    await browser.close()
  }
}

/** `latency` is added to each request, in ms; `megabits` a second come down, and half as many go up. */
export async function throttle(page, { latency, megabits = undefined, cpu = 1 }) {
  const devtools = await page.context().newCDPSession(page)
  const downloadThroughput = megabits ? (megabits * 1e6) / 8 : -1
  await devtools.send('Network.enable')
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency,
    downloadThroughput,
    uploadThroughput: megabits ? downloadThroughput / 2 : -1,
  })
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpu })
}
