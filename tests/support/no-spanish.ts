import { expect } from '@playwright/test'

import { spanishAmong } from './spanish-words'

/** In the browser: all that can be read or heard, on screen now or not, but for what is marked as Spanish. */
function readablesOf(html) {
  const ATTRIBUTES = ['aria-label', 'aria-description', 'placeholder', 'alt', 'title', 'label']
  return [...html.querySelectorAll(':not(script, style, noscript)')]
    .filter((element) => element.closest('[lang]').lang !== 'es')
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map(({ data }) => data),
      ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''),
    ])
}

export async function spanishOn(page, { except = [] } = {}) {
  return spanishAmong(await page.locator('html').evaluate(readablesOf), except)
}

export async function expectNoSpanish(page, options = {}) {
  await expect(page.locator('html')).toHaveAttribute('lang', 'eu')
  expect.soft(await spanishOn(page, options), `Spanish on ${page.url()}`).toEqual([])
}
