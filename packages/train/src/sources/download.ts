import { TrainError, UnreachableError } from "../errors.js";

const SILENCE_MS = 20_000;

/** A pause is as long as Retry-After asks, up to `maxTimeout`. A name that is not found is not asked for again. */
const RETRIES = {
  maxRetries: 2,
  minTimeout: 250,
  maxTimeout: 300_000,
  statusCodes: [408, 429, 500, 502, 503, 504],
  errorCodes: [
    ...["ECONNRESET", "ECONNREFUSED", "ENETDOWN", "ENETUNREACH", "EHOSTDOWN", "EHOSTUNREACH", "EPIPE", "EAI_AGAIN"],
    ...["UND_ERR_SOCKET", "UND_ERR_CONNECT_TIMEOUT", "UND_ERR_HEADERS_TIMEOUT", "UND_ERR_BODY_TIMEOUT"],
  ],
};

/** Fetches a URL that should hold `size` bytes, through the proxy that the environment names. */
export async function download(url: string, size: number, onBytes: (received: number) => void): Promise<Uint8Array> {
  // Most builds download nothing, and need not wait for it to load.
  const { EnvHttpProxyAgent, fetch, RetryAgent } = await import("undici");
  let received = 0;
  const fetchWhole = async (): Promise<Uint8Array> => {
    const agent = new EnvHttpProxyAgent({ proxyTunnel: false, headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
    try {
      const response = await fetch(url, { dispatcher: new RetryAgent(agent, RETRIES) });
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      const chunks: Uint8Array[] = [];
      received = 0;
      for await (const chunk of response.body ?? []) {
        received += chunk.length;
        if (received > size)
          throw new TrainError(`hash mismatch for ${url}: it is longer than the manifest's ${size} bytes`);
        chunks.push(chunk);
        onBytes(received);
      }
      return Buffer.concat(chunks);
    } finally {
      await agent.destroy();
    }
  };
  // A transfer that broke off is resumed by range. Where the server has no ranges, it starts over, once.
  return fetchWhole()
    .catch((error) => (received > 0 && !(error instanceof TrainError) ? fetchWhole() : Promise.reject(error)))
    .catch((error) =>
      Promise.reject(error instanceof TrainError ? error : new UnreachableError(reasonOf(error), { cause: error })),
    );
}

function reasonOf(error: Error): string {
  if (error.cause) return reasonOf(error.cause as Error);
  const { statusCode, code, message } = error as NodeJS.ErrnoException & { statusCode?: number };
  if (statusCode !== undefined && statusCode >= 400) return `HTTP ${statusCode}`;
  // The manifest's URLs have been checked.
  if (code === "ERR_INVALID_URL" || code === "UND_ERR_INVALID_ARG") return "a proxy variable is not an http:// URL";
  return message || String(code);
}
