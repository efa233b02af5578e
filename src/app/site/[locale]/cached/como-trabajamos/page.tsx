import { loadHow } from '@/features/website/site/pages/how'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadHow)

export default route.Page
export const generateMetadata = route.generateMetadata
