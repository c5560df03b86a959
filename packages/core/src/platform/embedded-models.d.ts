/** The built-in models, gzipped, in base64. scripts/library.js writes this module. */
declare const embedded: string;
export default embedded;
