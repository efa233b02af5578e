import { loadHow } from '@/features/site/pages/how'
import { publicPage } from '@/features/site/public-page'

const route = publicPage(loadHow)

export default route.Page
export const generateMetadata = route.generateMetadata
