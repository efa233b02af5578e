export {
  PrivateFrame as default,
  privateMetadata as generateMetadata,
} from '@/features/site/frame/private-frame'
