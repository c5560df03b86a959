/** Bundles the script and the style that `scan --html` puts into its page. */
import { writeFileSync } from "node:fs";
import { bundle, fromRoot, styleOf } from "./bundle.js";

writeFileSync(fromRoot("dist/view/review.js"), await bundle("packages/view/review/main.tsx", { models: false }));
writeFileSync(fromRoot("dist/view/review.css"), styleOf("packages/view/review/review.css"));
