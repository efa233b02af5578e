export { SiteFrame as default } from '@/features/website/site/frame/site-frame'

// Nothing here is rendered by the build. Each page is rendered at its first request, and then cached.
export const dynamic = 'force-static'
export const revalidate = 60

export function generateStaticParams(): never[] {
  return []
}
