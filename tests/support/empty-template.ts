// Vitest's global set-up. Any command migrates a new shop, and this one adds nothing to it.
import { makeTemplate } from './template'

export default () => makeTemplate('EMPTY_TEMPLATE', 'check')
