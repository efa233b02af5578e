import { loadLegal } from '@/features/website/site/pages/legal'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadLegal)

export default route.Page
export const generateMetadata = route.generateMetadata
