import { ConversionError } from "#core";
import { type Plan, planConversion, type Request } from "#core/internal";
import type { Content } from "./files/content.js";

/** The planner's verdict on a file, with a refusal as a value. */
export async function planOf(content: Content, request: Request): Promise<Plan | ConversionError> {
  try {
    return await content.run(planConversion(request));
  } catch (error) {
    if (error instanceof ConversionError) return error;
    throw error;
  }
}
