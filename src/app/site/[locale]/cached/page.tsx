import { loadHome } from '@/features/website/site/pages/home'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadHome)

export default route.Page
export const generateMetadata = route.generateMetadata
