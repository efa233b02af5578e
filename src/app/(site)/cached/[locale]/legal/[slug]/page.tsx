import { loadLegal } from '@/features/site/pages/legal'
import { publicPage } from '@/features/site/public-page'

const route = publicPage(loadLegal)

export default route.Page
export const generateMetadata = route.generateMetadata
