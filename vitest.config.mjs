import path from 'node:path'

import { defineConfig } from 'vitest/config'

const alias = {
  '@payload-config': path.resolve('payload.config.ts'),
  '@access': path.resolve('access'),
  '@': path.resolve('src'),
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      // A zone far from Madrid, so that nothing passes by reading the machine's own calendar.
      {
        resolve: { alias },
        test: {
          name: 'unit',
          isolate: false,
          include: ['tests/unit/**/*.test.ts'],
          env: { TZ: 'Pacific/Auckland' },
          testTimeout: 60_000,
        },
      },
      {
        resolve: { alias },
        test: {
          name: 'integration',
          isolate: false,
          globalSetup: ['tests/support/empty-template.ts'],
          setupFiles: ['tests/support/fresh-process.ts', 'tests/support/quick-hashes.ts'],
          include: ['tests/integration/**/*.test.ts'],
          env: { TZ: 'America/Los_Angeles' },
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
})
