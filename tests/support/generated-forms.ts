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
  const checked = page.waitForResponse((response) => 'next-action' in response.request().headers())
  await control.fill(text)
  await checked
}
