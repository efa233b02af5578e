import { loadWhy } from '@/features/website/site/pages/why'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadWhy)

export default route.Page
export const generateMetadata = route.generateMetadata
