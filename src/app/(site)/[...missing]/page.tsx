import { notFound } from 'next/navigation'

/** With two root layouts, an unknown address needs a route of its own to reach the site's 404. */
export default function Missing(): never {
  notFound()
}
