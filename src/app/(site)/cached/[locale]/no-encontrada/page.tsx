import { publicPage } from '@/features/site/public-page'

const route = publicPage(() => Promise.resolve(null))

export default route.Page
export const generateMetadata = route.generateMetadata
