/** A field of one of Payload's generated forms, whose label may end in an asterisk. */
export const input = (scope, label) => scope.getByRole('textbox', { name: new RegExp(`^${label} ?\\*?$`) })

export const whenIdle = (page) => page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)))

export async function openForm(page, address) {
  await page.goto(address)
  await page.locator('form[data-form-ready=true]').waitFor()
}

/**
 * Payload sends a form to the server a moment after each change. If the first save overtakes that request,
 * its late answer wipes the save's complaints, so this types and then waits for the answer.
 */
export async function typeAndPause(control, text) {
  const page = control.page()
  await page.locator('form[data-form-ready=true]').waitFor()
  // Chromium reports some streamed answers as failed, although they were read to the end.
  const checked = Promise.any(
    ['requestfinished', 'requestfailed'].map((end) =>
      page.waitForEvent(end, (request) => 'next-action' in request.headers()),
    ),
  )
  await control.fill(text)
  await checked
  // What is typed before the answer has been merged into the form is never sent for checking.
  await whenIdle(page)
}
