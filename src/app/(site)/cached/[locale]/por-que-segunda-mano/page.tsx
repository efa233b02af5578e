import { loadWhy } from '@/features/site/pages/why'
import { publicPage } from '@/features/site/public-page'

const route = publicPage(loadWhy)

export default route.Page
export const generateMetadata = route.generateMetadata
