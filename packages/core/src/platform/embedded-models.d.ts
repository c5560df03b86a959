/**
 * The built-in models: their credits, a "|", and the parts of model/embedded.ts with spaces between them, each gzipped and
 * in base64. scripts/library.js writes this module.
 */
declare const embedded: string;
export default embedded;
