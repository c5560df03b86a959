/** The built-in models: their credits, a "|", and their bytes, gzipped, in base64. scripts/library.js writes this module. */
declare const embedded: string;
export default embedded;
