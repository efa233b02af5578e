// Playwright's global set-up.
import { makeTemplate } from './template'

export default () => makeTemplate('SAMPLE_TEMPLATE', 'seed')
