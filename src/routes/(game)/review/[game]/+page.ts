export { entries } from '../../../entries';
