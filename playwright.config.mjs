import { defineConfig } from '@playwright/test'

// For the programs that `launch` starts. A release is tested just as it will run.
if (!process.env.TEST_RELEASE)
  process.env.SHOP_NODE_OPTIONS = `--import ${new URL('tests/support/short-lived.mjs', import.meta.url).href}`

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'e2e', testIgnore: 'lose-nothing.spec.ts' },
    { name: 'faults', testMatch: 'lose-nothing.spec.ts' },
  ],
  globalSetup: './tests/support/sample-template.ts',
  // Each file starts a shop of its own from the production build.
  workers: 2,
  retries: 0,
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
      ],
    },
  },
})
