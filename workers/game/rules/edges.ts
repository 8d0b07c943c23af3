export { type Edge, edgeAt, edgeBetween, heightAbove } from '../../../src/shared/grid/edges';
