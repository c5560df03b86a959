/** The base64 of models/encsense.msgpack. scripts/build.js writes this module. */
declare const embedded: string;
export default embedded;
