export { SiteFrame as default } from '@/features/website/site/frame/site-frame'

// Public pages whose addresses have no end. Keeping them would push the ordinary ones out of the page cache.
export const dynamic = 'force-dynamic'
