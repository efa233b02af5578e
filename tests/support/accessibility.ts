import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

import { expect } from '@playwright/test'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** Runs in the page. Only this much leaves it, because carrying out axe's whole report takes longer than making it. */
async function violationsIn(include) {
  const { violations } = await globalThis.axe.run(
    { include, exclude: '[data-sonner-toast]' },
    { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'], resultTypes: ['violations'] },
  )
  return violations.map(({ id, nodes }) => `${location.href} ${id}: ${nodes[0].html}`)
}

/** No axe violation (WCAG 2.2 AA) and no sideways scroll. `within` narrows axe to our part of a Payload page. */
export async function expectAccessible(page, within = 'html') {
  // After a move within the app, Next sends the title a moment after the page.
  await expect(page).toHaveTitle(/\S/)
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(AXE)
  expect(await page.evaluate(violationsIn, within)).toEqual([])
  const overflow = await page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth)
  expect(overflow, `sideways scroll on ${page.url()}`).toBe(0)
}

const ENGLISH = /\b(add|drag|dropdown|edit|insert|newTab|notifications|remove|select|sortable)\b/i

/** Runs in the page: what only a screen reader or a tooltip says. */
function unseenWords() {
  const names = ['aria-label', 'aria-roledescription', 'title']
  const said = [...document.querySelectorAll('body *')].flatMap((each) =>
    names.map((name) => each.getAttribute(name)),
  )
  return [
    ...said,
    ...[...document.querySelectorAll('[id^=DndDescribedBy]')].map(({ textContent }) => textContent),
  ]
}

/** None of the English that is written into Payload's components. */
export async function expectSpanishLabels(page) {
  const english = async () => (await page.evaluate(unseenWords)).filter((words) => ENGLISH.test(words))
  await expect.poll(english).toEqual([])
}
