import { createReadStream, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { openNameless } from "../files/content.js";

/** In characters of JSON. The page unpacks a whole block in order to open one file. */
const BLOCK = 1 << 18;

/** A list for the page, as elements that each hold a gzipped JSON array. They wait in a temporary file. */
export class Blocks {
  /** The number of the first item in each block. */
  readonly starts: number[] = [];
  private readonly descriptor = openNameless();
  private items: string[] = [];
  private length = 0;
  private count = 0;

  constructor(private readonly className: string) {}

  add(json: string): void {
    if (this.items.push(json) === 1) this.starts.push(this.count);
    this.count++;
    this.length += json.length;
    if (this.length >= BLOCK) this.flush();
  }

  /** Ends the list. */
  elements(): AsyncIterable<Buffer> {
    if (this.items.length > 0) this.flush();
    return createReadStream("", { fd: this.descriptor, start: 0 });
  }

  private flush(): void {
    const packed = gzipSync(`[${this.items.join()}]`, { level: 4 }).toString("base64");
    writeFileSync(this.descriptor, `<script type="text/plain" class="${this.className}">${packed}</script>\n`);
    this.items = [];
    this.length = 0;
  }
}
