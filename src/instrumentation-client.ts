// Next runs this in the browser before any page starts, on the site and in the back office.
import { absorbDoubleTaps } from '@/ui/double-taps'

absorbDoubleTaps()
