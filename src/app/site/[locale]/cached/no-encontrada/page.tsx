import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(() => Promise.resolve(null))

export default route.Page
export const generateMetadata = route.generateMetadata
