import { defineConfig } from '@playwright/test'

const SLOW = ['bucket.spec.ts', 'lose-nothing.spec.ts', 'database-away.spec.ts', 'dev-server.spec.ts']

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'e2e', testIgnore: SLOW },
    { name: 'faults', testMatch: SLOW },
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
        // A test's page is gone before V8's costliest compiler has paid for itself.
        '--js-flags=--no-opt',
      ],
    },
  },
})
