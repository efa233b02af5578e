import { loadHome } from '@/features/site/pages/home'
import { publicPage } from '@/features/site/public-page'

const route = publicPage(loadHome)

export default route.Page
export const generateMetadata = route.generateMetadata
