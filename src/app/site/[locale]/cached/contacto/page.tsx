import { loadContact } from '@/features/website/site/pages/contact'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadContact)

export default route.Page
export const generateMetadata = route.generateMetadata
