/** The test helpers register hooks as they load, so each file needs them afresh. What Node has loaded stays. */
import { vi } from "vitest";

vi.resetModules();
