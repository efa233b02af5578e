import { expect, test } from '../support/browser'
import { startServer } from '../support/server'
import { newStorage } from '../support/storage'

test('`npm run dev` starts, behind the same headers and limits as production', async ({ visit }) => {
  // It compiles each page at its first request.
  test.slow()
  const storage = await newStorage()
  const server = await startServer(storage.env, ['--dev'])
  try {
    const page = await visit(server)
    const reloader = page.waitForEvent('websocket', { timeout: 0 })
    const headers = (await page.goto('/auth', { timeout: 0 })).headers()
    expect(headers['x-frame-options']).toBe('DENY')
    expect(headers['content-security-policy']).toMatch(/^script-src 'self' [^;]*'nonce-/)
    // The policy lets the scripts run, and hot reloading connect.
    await (await reloader).waitForEvent('framereceived')

    const post = async (options) => (await page.request.post('/api/clients', options)).status()
    expect(await post({ data: { name: 'a'.repeat(1024 * 1024) } })).toBe(413)
    expect(await post({ headers: { 'sec-fetch-site': 'cross-site' } })).toBe(403)
    await page.close()
  } finally {
    await server.stop()
    await storage.discard()
  }
})
