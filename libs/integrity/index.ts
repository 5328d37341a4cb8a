export { canonicalHash, canonicalJson, sha256 } from './canonical-json.js';
export { packagePath } from './package-path.js';
export { hashSources, SOURCE_HASH_FILE, sourceHash } from './source-hash.js';
