/** `#embedded-models` for tests of the source, which so see the model file as it is now, with no build. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const file = readFileSync(new URL("../models/encsense.msgpack", import.meta.url));

export default gzipSync(file, { level: 0 }).toString("base64");
