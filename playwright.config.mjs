import { defineConfig } from '@playwright/test'

/** These kill the server, or start it wrongly, or take away something that it needs. */
const FAULTS = ['bucket', 'database-away', 'dev-server', 'lose-nothing', 'mail-away', 'start'].map(
  (name) => `${name}.spec.ts`,
)

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'e2e', testIgnore: FAULTS },
    { name: 'faults', testMatch: FAULTS },
  ],
  globalSetup: './tests/support/shop-templates.ts',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    locale: 'es-ES',
    timezoneId: 'America/New_York',
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-gpu',
        '--disable-sync',
        '--disable-quic',
        // Fewer processes to wake for each frame and each request.
        '--in-process-gpu',
        '--enable-features=NetworkServiceInProcess2',
        // A page is gone before V8's optimising compilers have paid for themselves, but the next can use its bytecode.
        '--js-flags=--no-opt --no-maglev --no-enable-lazy-source-positions --no-flush-bytecode --min-semi-space-size=32',
      ],
    },
  },
})
