// Next runs this in the browser before any page starts, on the site and in the back office.
import { STARTED } from '@/platform/http/script-check'
import { absorbDoubleTaps } from '@/ui/double-taps'

absorbDoubleTaps()
Reflect.set(window, STARTED, true)
