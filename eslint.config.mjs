import js from '@eslint/js'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import { importX } from 'eslint-plugin-import-x'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'

const ENTRY_POINTS = [
  'src/app',
  'src/cli',
  'src/instrumentation.ts',
  'src/instrumentation-client.ts',
  'payload.config.ts',
]

const PERMISSIONS = 'access/permissions.ts'

/** What each layer may import besides itself. Imports run one way. */
const LAYERS = {
  'src/domain': [],
  [PERMISSIONS]: ['src/domain'],
  'src/ui': ['src/domain'],
  'src/platform': ['src/domain', PERMISSIONS, 'src/migrations'],
  'src/shop': ['src/domain', PERMISSIONS, 'src/platform', 'src/ui'],
  'src/features': ['src/domain', PERMISSIONS, 'src/platform', 'src/ui', 'src/shop'],
  'src/back-office': ['src/domain', PERMISSIONS, 'src/platform', 'src/ui', 'src/shop', 'src/features'],
  'src/migrations': [],
  access: ['src/domain', PERMISSIONS, 'src/platform', 'src/shop'],
  hooks: ['src/domain', PERMISSIONS, 'src/platform', 'src/shop'],
  collections: ['src/domain', PERMISSIONS, 'src/platform', 'src/shop', 'access', 'hooks'],
}

const zones = Object.entries(LAYERS).map(([layer, allowed]) => ({
  target: layer,
  from: [...Object.keys(LAYERS), ...ENTRY_POINTS].filter(
    (other) => other !== layer && !allowed.includes(other),
  ),
  // It lies inside `access`, but is a layer of its own.
  except: allowed.includes(PERMISSIONS) ? ['permissions.ts'] : [],
  message: `${layer} may import only: ${allowed.join(', ') || 'itself'}.`,
}))

const SOURCE = ['{src,access,collections,hooks}/**/*.{ts,tsx}', 'payload.config.ts', 'next.config.ts']

export default defineConfig(
  globalIgnores([
    '.next',
    'dist',
    'release',
    'data',
    'test-results',
    'next-env.d.ts',
    'src/payload-types.ts',
    'src/migrations/index.ts',
    'src/migrations/*_schema.ts',
    'src/app/(payload)/admin/importMap.js',
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    plugins: { 'import-x': importX },
    settings: {
      ...importX.flatConfigs.typescript.settings,
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      eqeqeq: 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-duplicates': 'error',
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    files: SOURCE,
    extends: [tseslint.configs.strictTypeChecked, reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // tsc does not read the tests, so nothing else would notice a missing import.
    files: ['tests/**'],
    languageOptions: { globals: globals.browser },
    rules: { 'no-undef': 'error' },
  },
  {
    files: ['src/domain/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            'payload',
            'payload/*',
            '@payloadcms/*',
            '@/payload-types',
            'next',
            'next/*',
            'react',
            'node:*',
          ],
        },
      ],
    },
  },
)
