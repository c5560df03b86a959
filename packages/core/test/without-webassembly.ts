import { join } from "node:path";
import { vi } from "vitest";
import { detect, loadModels } from "#core";
import { encode, ROOT, SENTENCES } from "../../../test/support.js";

function refuse(): never {
  throw new RangeError("refused by the host");
}

/** The built-in models, as a host that refuses WebAssembly runs them. A refusal to compile would outlast the test. */
export function withoutWebAssembly() {
  const refusal = vi.spyOn(WebAssembly, "Memory").mockImplementation(refuse);
  const models = loadModels(join(ROOT, "models"));
  detect(encode(SENTENCES.ja, "Shift_JIS"), { models });
  refusal.mockRestore();
  return models;
}
